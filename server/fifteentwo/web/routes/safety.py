"""Blocks, reports, forgetting, and what the About page states."""

from typing import Annotated, Literal

from msgspec import Meta
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.clock import DAY_MS
from fifteentwo.profiles.profiles import RESERVED_DAYS
from fifteentwo.rules.variant import MOST_SEATS
from fifteentwo.safety import blocks, reports
from fifteentwo.safety.forgetting import forget
from fifteentwo.store.queries import subscriptions
from fifteentwo.store.queries.blocks import blocked_by
from fifteentwo.store.queries.reports import KEPT_FOR_DAYS
from fifteentwo.tables.credentials import hashed
from fifteentwo.web.limits import BLOCKS, FORGETTINGS, REPORTS
from fifteentwo.web.messages import PlayerBody, TableId
from fifteentwo.web.routes.responses import json_response, read_body
from fifteentwo.web.services import services_of

TypedHandle = Annotated[str, Meta(max_length=400)]  # It may be a whole link.


class BlocksBody(PlayerBody, frozen=True):
    block: TypedHandle | None = None
    unblock: TypedHandle | None = None

    def __post_init__(self) -> None:
        if None not in (self.block, self.unblock):
            raise ValueError("Give `block` or `unblock`, and not both")


class ReportBody(PlayerBody, frozen=True):
    reason: Literal["name", "cheating", "stalling", "other"]
    note: Annotated[str, Meta(max_length=reports.LONGEST_NOTE)] = ""
    handle: TypedHandle | None = None
    table: TableId | None = None
    seat: Annotated[int, Meta(ge=0, lt=MOST_SEATS)] | None = None

    def __post_init__(self) -> None:
        if (self.handle is None) == (self.table is None) or (self.seat is not None and self.table is None):
            raise ValueError("Give either `handle`, or `table` with an optional `seat`")


async def my_blocks(request: Request) -> Response:
    body, services = await read_body(request, BlocksBody), services_of(request)
    services.limits.spend(request, BLOCKS)
    store, player_hash = services.store, hashed(body.player)
    if body.block is not None:
        await blocks.block(store, player_hash, body.block)
    if body.unblock is not None:
        await blocks.unblock(store, player_hash, body.unblock)
    blocked = await blocked_by(store, player_hash)
    return json_response({"blocked": list(blocked.values()), "limit": blocks.MOST_BLOCKS})


async def report(request: Request) -> Response:
    body, services = await read_body(request, ReportBody), services_of(request)
    services.limits.spend(request, REPORTS)
    target = (body.table, body.seat) if body.table else body.handle or ""
    await reports.report(services.store, hashed(body.player), body.reason, body.note.strip(), target)
    return json_response({"reported": True})


async def forget_me(request: Request) -> Response:
    body, services = await read_body(request, PlayerBody), services_of(request)
    services.limits.spend(request, FORGETTINGS)
    await forget(services.store, services.director, hashed(body.player))
    await services.tables.caught_up()
    return json_response({"forgotten": True})


async def about(request: Request) -> Response:
    return json_response(
        {
            "contact": services_of(request).settings.contact or None,
            "report_days": KEPT_FOR_DAYS,
            "reserved_days": RESERVED_DAYS,
            "subscription_days": subscriptions.KEPT_FOR_MS // DAY_MS,
        }
    )


ROUTES = [
    Route("/api/my/blocks", my_blocks, methods=["POST"]),
    Route("/api/reports", report, methods=["POST"]),
    Route("/api/my/forget", forget_me, methods=["POST"]),
    Route("/api/about", about),
]
