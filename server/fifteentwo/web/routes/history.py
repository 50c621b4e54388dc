"""A player's finished games, summed up or as records. Each is a POST, to keep the key out of URLs."""

import asyncio
import logging
from collections.abc import AsyncIterator

import orjson
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from fifteentwo.coach.history import dealt_games, history_of
from fifteentwo.rules.record import make_record
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.queries.history import finished_games
from fifteentwo.store.queries.tables import read_log
from fifteentwo.tables.credentials import hashed
from fifteentwo.web.limits import EXPORTS, HISTORIES
from fifteentwo.web.messages import (
    HistoryBody,
    PlayerBody,
    understands_variants,
)
from fifteentwo.web.routes.responses import json_response, read_body
from fifteentwo.web.services import services_of

log = logging.getLogger(__name__)


async def _my_history(request: Request) -> Response:
    body, services = await read_body(request, HistoryBody), services_of(request)
    services.limits.spend(request, HISTORIES)
    with_variants = understands_variants(request, body.understands)
    games = await finished_games(services.store, hashed(body.player), with_variants)
    return json_response(await asyncio.to_thread(history_of, games, body.skip))


async def _my_records(request: Request) -> Response:
    """One record a line, as `fifteentwo verify` reads them."""
    body, services = await read_body(request, PlayerBody), services_of(request)
    services.limits.spend(request, EXPORTS)
    rows = await finished_games(services.store, hashed(body.player), with_variants=True)
    games = await asyncio.to_thread(dealt_games, rows)

    async def lines() -> AsyncIterator[bytes]:
        try:
            for game in games:
                if events := await read_log(services.store, game["table"]):  # It may have been pruned since.
                    yield orjson.dumps(make_record(events)) + b"\n"
        except StorageFailed as error:
            # The status has been sent, so the file itself must say that it is not whole.
            log.warning("Storage failed: %s", error)
            yield orjson.dumps({"error": "unavailable", "message": "This download was cut short."}) + b"\n"

    return StreamingResponse(
        lines(), media_type="application/x-ndjson", headers={"Cache-Control": "no-store"}
    )


ROUTES = [
    Route("/api/my/history", _my_history, methods=["POST"]),
    Route("/api/my/records", _my_records, methods=["POST"]),
]
