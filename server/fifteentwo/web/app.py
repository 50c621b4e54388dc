"""Puts the routes together."""

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection
from starlette.routing import Mount
from starlette.types import ASGIApp, Receive, Scope, Send

from fifteentwo.web.limits import REQUESTS
from fifteentwo.web.proxy import BehindProxy
from fifteentwo.web.routes import (
    api,
    coaching,
    counting,
    daily,
    history,
    keys,
    metrics,
    pages,
    players,
    push,
    safety,
    tournaments,
    upgrades,
)
from fifteentwo.web.routes.responses import REFUSED, refuse
from fifteentwo.web.services import Services, services_of
from fifteentwo.web.sockets import routes as sockets

# One visit asks for dozens of static files, and each is a small read. Health checks are counted apart.
_NOT_COUNTED = ("/static/", "/healthz")


def create_app(services: Services) -> Starlette:
    settings = services.settings
    study = (coaching, counting, daily, history)
    subjects = (pages, api, *study, keys, push, upgrades, players, safety, tournaments)
    http = [route for subject in subjects for route in subject.ROUTES]
    if settings.metrics_token:
        http += metrics.ROUTES
    app = Starlette(
        routes=[*sockets.ROUTES, Mount("", routes=http, middleware=[Middleware(_count_requests)])],
        middleware=[Middleware(BehindProxy, settings.proxy)] if settings.proxy else [],
        exception_handlers=dict.fromkeys(REFUSED, refuse),
    )
    app.state.services = services
    return app


def _count_requests(app: ASGIApp) -> ASGIApp:
    async def counted(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not scope["path"].startswith(_NOT_COUNTED):
            client = HTTPConnection(scope)
            services_of(client).limits.spend(client, REQUESTS)
        await app(scope, receive, send)

    return counted
