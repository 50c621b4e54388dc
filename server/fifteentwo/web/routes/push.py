"""What the page asks in order to be told of its games by Web Push."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.push.subscriptions import Endpoint, Language, Offered, public_name
from fifteentwo.web.limits import RENEWALS, SUBSCRIPTIONS
from fifteentwo.web.messages import PlayerBody
from fifteentwo.web.routes.responses import json_response, read_body
from fifteentwo.web.services import services_of


class SubscribeBody(PlayerBody, frozen=True):
    subscription: Offered
    language: Language
    is_renewal: bool = False  # the page checking in, and not a press


class UnsubscribeBody(PlayerBody, frozen=True):
    endpoint: Endpoint


async def key(request: Request) -> Response:
    return json_response({"key": (await services_of(request).subscriptions.key()).public})


async def subscribe(request: Request) -> Response:
    body, services = await read_body(request, SubscribeBody), services_of(request)
    if body.is_renewal:
        services.limits.spend(request, RENEWALS)
        is_held = await services.subscriptions.renew(body.player, body.subscription, body.language)
        return json_response({"subscribed": is_held})
    services.limits.spend(request, SUBSCRIPTIONS)
    site = public_name(request.headers.get("Host", ""))
    await services.subscriptions.add(body.player, body.subscription, body.language, site)
    return json_response({"subscribed": True})


async def unsubscribe(request: Request) -> Response:
    body, services = await read_body(request, UnsubscribeBody), services_of(request)
    services.limits.spend(request, RENEWALS)
    await services.subscriptions.remove(body.endpoint)
    return json_response({"subscribed": False})


ROUTES = [
    Route("/api/push/key", key),
    Route("/api/my/push", subscribe, methods=["POST"]),
    Route("/api/my/push/off", unsubscribe, methods=["POST"]),
]
