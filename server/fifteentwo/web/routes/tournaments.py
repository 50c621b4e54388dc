"""The routes of a tournament."""

import asyncio
import re
from typing import Annotated, Any

from msgspec import Meta, field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.profiles.handles import folded
from fifteentwo.rules.house import SLOW_CLOCK, TOURNAMENT_RULES, HouseRules, check_rules
from fifteentwo.rules.moves import Nonce, Refusal
from fifteentwo.safety.hiding import allowed_name
from fifteentwo.tables.credentials import hashed
from fifteentwo.tournaments import entries
from fifteentwo.tournaments.spreadsheet import LANGUAGES, standings_csv
from fifteentwo.tournaments.state import state_of
from fifteentwo.web.limits import ENTRIES, NEW_TOURNAMENTS, STANDINGS, TOURNAMENT_LINKS
from fifteentwo.web.messages import Name, PlayerBody
from fifteentwo.web.routes.invitations import link_to
from fifteentwo.web.routes.responses import json_response, read_body
from fifteentwo.web.services import existing_tournament, services_of

_USUAL_CLOCK = 60


class NamedBody(PlayerBody, frozen=True):
    name: Name

    def __post_init__(self) -> None:
        if not folded(self.name):
            raise ValueError("`name` must have a character that can be seen")


class CreateBody(NamedBody, frozen=True):
    games: Annotated[int, Meta(ge=1, le=15)] = 9
    rules: dict[str, Any] = field(default_factory=dict)
    nonce: Nonce | None = None  # from the page, so that it can ask again

    def __post_init__(self) -> None:
        super().__post_init__()
        if not set(self.rules) <= set(TOURNAMENT_RULES):
            raise ValueError(f"A tournament's `rules` may have only: {', '.join(TOURNAMENT_RULES)}")
        if type(clock := self.rules.get("clock", _USUAL_CLOCK)) is not int or not 0 < clock < SLOW_CLOCK:
            raise ValueError(
                f"In a tournament, the rule `clock` must be a whole number from 1 to {SLOW_CLOCK - 1}"
            )
        check_rules(self.rules)


class EntryBody(NamedBody, frozen=True):
    understands: frozenset[str] = frozenset()


class WithdrawBody(PlayerBody, frozen=True):
    entrant: int | None = None


async def create(request: Request) -> Response:
    body, services = await read_body(request, CreateBody), services_of(request)
    services.limits.spend(request, NEW_TOURNAMENTS)
    name, rules = await allowed_name(services.store, body.name.strip()), {"clock": _USUAL_CLOCK, **body.rules}
    made = await services.director.create(
        hashed(body.player), name, body.games, HouseRules(**rules), body.nonce
    )
    return json_response({"tournament": made}, 201)


async def create_next(request: Request) -> Response:
    body, services = await read_body(request, PlayerBody), services_of(request)
    services.limits.spend(request, NEW_TOURNAMENTS)
    made = await services.director.create_next(await existing_tournament(request), hashed(body.player))
    return json_response({"tournament": made})


async def join(request: Request) -> Response:
    body, services = await read_body(request, EntryBody), services_of(request)
    services.limits.spend(request, ENTRIES)
    player_hash, name = hashed(body.player), await allowed_name(services.store, body.name.strip())
    tournament = await services.director.revise(
        await existing_tournament(request), lambda it: entries.join(it, player_hash, name, body.understands)
    )
    entrant = tournament.entrant_of(player_hash)
    assert entrant
    return json_response({"entrant": entrant.number})


async def start(request: Request) -> Response:
    body, services = await read_body(request, PlayerBody), services_of(request)
    services.limits.spend(request, ENTRIES)
    await services.director.revise(
        await existing_tournament(request),
        lambda it: entries.start(it, hashed(body.player), services.secrets.dice(), services.clock.now_ms()),
    )
    return json_response({})


async def withdraw(request: Request) -> Response:
    body, services = await read_body(request, WithdrawBody), services_of(request)
    services.limits.spend(request, ENTRIES)
    await services.director.revise(
        await existing_tournament(request),
        lambda it: entries.withdraw(it, hashed(body.player), body.entrant, services.clock.now_ms()),
    )
    return json_response({})


async def cancel(request: Request) -> Response:
    body, services = await read_body(request, PlayerBody), services_of(request)
    services.limits.spend(request, ENTRIES)
    await services.director.cancel(await existing_tournament(request), hashed(body.player))
    return json_response({})


async def state(request: Request) -> Response:
    services = services_of(request)
    services.limits.spend(request, STANDINGS)
    tournament = await services.director.read(await existing_tournament(request))
    return json_response(await state_of(services.store, tournament))


async def spreadsheet(request: Request) -> Response:
    services = services_of(request)
    services.limits.spend(request, STANDINGS)
    tournament = await services.director.read(await existing_tournament(request))
    if not (language := LANGUAGES.get(request.query_params.get("lang", "en"))):
        raise Refusal("bad_request", f"`lang` must be one of: {', '.join(LANGUAGES)}")
    file_name = "-".join([*re.findall("[a-z0-9]+", folded(tournament.name)), "standings.csv"])
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="{file_name}"',
        "X-Content-Type-Options": "nosniff",
    }
    return Response(standings_csv(tournament, language), headers=headers, media_type="text/csv")


async def invitation(request: Request) -> Response:
    services_of(request).limits.spend(request, TOURNAMENT_LINKS)
    path, origin = f"/tournament/{await existing_tournament(request)}", request.query_params.get("origin", "")
    return json_response(await asyncio.to_thread(link_to, path, origin, request))


ROUTES = [
    Route("/api/tournaments", create, methods=["POST"]),
    Route("/api/tournaments/{tournament}", state),
    Route("/api/tournaments/{tournament}/join", join, methods=["POST"]),
    Route("/api/tournaments/{tournament}/start", start, methods=["POST"]),
    Route("/api/tournaments/{tournament}/withdraw", withdraw, methods=["POST"]),
    Route("/api/tournaments/{tournament}/cancel", cancel, methods=["POST"]),
    Route("/api/tournaments/{tournament}/next", create_next, methods=["POST"]),
    Route("/api/tournaments/{tournament}/invitation", invitation),
    Route("/api/tournaments/{tournament}/standings.csv", spreadsheet),
]
