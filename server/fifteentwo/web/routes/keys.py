"""What the page asks about a player's key. Each is a POST, to keep the key out of URLs and logs."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.coach.history import dealt_games
from fifteentwo.store.queries.daily import count_days_begun
from fifteentwo.store.queries.history import finished_games
from fifteentwo.store.queries.players import count_in_play, latest_name
from fifteentwo.store.queries.profiles import read_profile
from fifteentwo.store.queries.tournament_listings import latest_entrant_name, tournaments_of
from fifteentwo.tables import listings
from fifteentwo.tables.credentials import hashed
from fifteentwo.web.limits import KEY_CHECKS, KEY_LINKS
from fifteentwo.web.messages import PlayerBody
from fifteentwo.web.routes.invitations import link_to
from fifteentwo.web.routes.responses import json_response, read_body
from fifteentwo.web.services import services_of


class LinkBody(PlayerBody, frozen=True):
    origin: str


async def my_summary(request: Request) -> Response:
    """Whose games a key opens. One that was never used has none, and is not an error."""
    body, services = await read_body(request, PlayerBody), services_of(request)
    services.limits.spend(request, KEY_CHECKS)
    store, player_hash = services.store, hashed(body.player)
    rows = await finished_games(store, player_hash, with_variants=True)
    finished = len(await asyncio.to_thread(dealt_games, rows))
    playing = await count_in_play(store, player_hash)
    unfinished = await listings.unfinished(store, body.player, with_variants=True)
    waiting = sum(own["status"] != "playing" for own in unfinished)
    name = await latest_name(store, player_hash) or await latest_entrant_name(store, player_hash)
    nights = len(await tournaments_of(store, player_hash))
    summary = {"name": name, "finished": finished, "playing": playing, "waiting": waiting, "nights": nights}
    summary["dailies"] = await count_days_begun(store, player_hash)
    profile = await read_profile(store, player_hash)
    return json_response(summary | {"handle": profile.handle} if profile else summary)


async def my_link(request: Request) -> Response:
    """The key is in the link's fragment, which a browser does not send."""
    body = await read_body(request, LinkBody)
    services_of(request).limits.spend(request, KEY_LINKS)
    return json_response(await asyncio.to_thread(link_to, f"/key#{body.player}", body.origin, request))


ROUTES = [
    Route("/api/my/summary", my_summary, methods=["POST"]),
    Route("/api/my/link", my_link, methods=["POST"]),
]
