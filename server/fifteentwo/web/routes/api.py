"""Opening, joining and listing tables, their records, and the health check."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.rules.game import Game
from fifteentwo.rules.house import HouseRules
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.record import make_record
from fifteentwo.safety.bans import require_not_banned, require_welcome
from fifteentwo.safety.hiding import allowed_name
from fifteentwo.store.queries.tables import read_log
from fifteentwo.tables import commands, listings
from fifteentwo.tables.credentials import hashed
from fifteentwo.tables.registry import no_such_table
from fifteentwo.tables.tv import on_tv
from fifteentwo.web.limits import HEALTH_CHECKS, INVITATIONS, NEW_TABLES
from fifteentwo.web.messages import JoinBody, MyTablesBody, OpenBody, PlayerBody, TvBody, understands_variants
from fifteentwo.web.routes.invitations import invitation_to
from fifteentwo.web.routes.responses import embeddable_response, json_response, read_body
from fifteentwo.web.services import finished_table, services_of, table_of
from fifteentwo.web.sockets.places import server_is_full


async def open_table(request: Request) -> Response:
    body = await read_body(request, OpenBody)
    services = services_of(request)
    if services.places.is_full or services.tables.is_full:
        raise server_is_full()
    services.limits.spend(request, NEW_TABLES)
    if body.public:
        await require_not_banned(services.store, body.player and hashed(body.player), "open a public table")
    name, rules = await allowed_name(services.store, body.name), HouseRules(**body.rules)
    ticket = await commands.host_table(
        services.store, services.secrets, body.players, name, body.player, rules, public=body.public
    )
    return json_response(ticket._asdict(), 201)


async def join(request: Request) -> Response:
    body, services = await read_body(request, JoinBody), services_of(request)
    async with table_of(request) as table:
        await require_welcome(table, body.player and hashed(body.player))
        name = await allowed_name(services.store, body.name)
        seat = _wanted_seat(body, table.game)
        ticket = await commands.join(table, services.secrets, name, body.player, body.understands, seat)
    return json_response(ticket._asdict())


def _wanted_seat(body: JoinBody, game: Game) -> int | None:
    if body.seat is None or not game.rules.variant:
        return None
    if type(body.seat) is not int or body.seat not in game.seats:
        raise Refusal("bad_request", f"At this table, `seat` must be from 0 to {game.seats[-1]}.")
    return body.seat


async def my_seat(request: Request) -> Response:
    """Unlike `join`, it never takes a free seat. It describes one, for a page that cannot get in to watch."""
    body = await read_body(request, PlayerBody)
    async with table_of(request) as table:
        ticket = await commands.own_ticket(table, body.player)
        game = table.game
    if ticket:
        return json_response(ticket._asdict())
    offer = {"players": game.players, "names": game.names, "rules": game.rules.differences()}
    return json_response({"offer": offer} if game.free_seats else {})


async def record(request: Request) -> Response:
    table = await finished_table(request)
    if not (log := await read_log(table.store, table.info.id)):
        raise no_such_table()
    return json_response(make_record(log))


async def invitation(request: Request) -> Response:
    services_of(request).limits.spend(request, INVITATIONS)
    async with table_of(request) as table:
        link = await asyncio.to_thread(invitation_to, table.info.id, request)
        return json_response(link | {"public": table.info.public})


async def lobby(request: Request) -> Response:
    return json_response({"tables": await services_of(request).lobby.listed(understands_variants(request))})


async def my_tables(request: Request) -> Response:
    """A POST, to keep the player's key out of URLs and logs."""
    body, store = await read_body(request, MyTablesBody), services_of(request).store
    with_variants = understands_variants(request, body.understands)
    tables = await listings.unfinished(store, body.player, with_variants)
    ended = await listings.ended(store, body.player, body.left, with_variants)
    tournaments = await listings.tournaments(store, body.player)
    return json_response(
        {"tables": tables, "ended": ended, "tournaments": tournaments, "now": store.clock.now_ms()}
    )


async def tv(request: Request) -> Response:
    """A POST, since it may open an exhibition."""
    body, services = await read_body(request, TvBody), services_of(request)
    with_variants = understands_variants(request, body.understands)
    table, people = await on_tv(services.store, services.lobby, services.secrets, with_variants)
    return embeddable_response({"table": table, "people": people})


async def health(request: Request) -> Response:
    """It has an allowance of its own, so that a busy address does not look like a sick server."""
    services_of(request).limits.spend(request, HEALTH_CHECKS)
    await services_of(request).store.check()
    return json_response({"status": "ok"})


ROUTES = [
    Route("/api/tables", lobby),
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables/{table}/join", join, methods=["POST"]),
    Route("/api/tables/{table}/record", record),
    Route("/api/tables/{table}/invitation", invitation),
    Route("/api/my/tables", my_tables, methods=["POST"]),
    Route("/api/my/tables/{table}", my_seat, methods=["POST"]),
    Route("/api/tv", tv, methods=["POST"]),
    Route("/healthz", health),
]
