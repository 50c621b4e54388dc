"""JSON in and out over HTTP, and every refusal in one shape."""

import asyncio
import logging

import orjson
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from fifteentwo.rules.moves import Refusal
from fifteentwo.store.database import NewerFormat, StorageFailed
from fifteentwo.web.messages import MAX_BYTES, Body, parse_body
from fifteentwo.web.services import services_of

BODY_WITHIN_S = 10
FOR_ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}

_STATUS_OF = {
    "bad_request": 400,
    "push_service_unknown": 400,
    "forbidden": 403,
    "not_found": 404,
    "too_large": 413,
    "upgrade_required": 426,
    "rate_limited": 429,
    "unavailable": 503,
}
_CONFLICT = 409

log = logging.getLogger(__name__)


def json_response(content: object, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, {"Cache-Control": "no-store"}, "application/json")


def embeddable_response(content: object) -> Response:
    """For what an embed asks, which is public. In a sandboxed frame it has no origin."""
    response = json_response(content)
    response.headers.update(FOR_ANY_ORIGIN)
    return response


async def read_body(request: Request, shape: type[Body]) -> Body:
    body = b""
    try:
        async with asyncio.timeout(BODY_WITHIN_S):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BYTES:
                    raise Refusal("too_large", f"A body is at most {MAX_BYTES} bytes.")
    except (ClientDisconnect, TimeoutError):
        raise Refusal("bad_request", "The body was cut short.") from None
    return parse_body(body, shape)


async def refuse(request: Request, error: Exception) -> Response:
    """The handler for each of REFUSED."""
    match error:
        case Refusal(code=code):
            return _refusal(request, code, str(error), _STATUS_OF.get(code, _CONFLICT))
        case HTTPException(status_code=status):
            response = _refusal(
                request, "not_found" if status == 404 else "bad_request", error.detail, status
            )
            response.headers.update(error.headers or {})
            return response
        case OSError():  # as when the process has run out of file descriptors
            log.warning("The system refused the server: %s", error.strerror or type(error).__name__)
            return _refusal(request, "unavailable", "The server is overloaded. Try again soon.", 503)
    log.warning("Storage failed: %s", error)
    away = "The server cannot reach its database. Try again soon."
    return _refusal(request, "unavailable", str(error) if isinstance(error, NewerFormat) else away, 503)


REFUSED = (Refusal, HTTPException, OSError, StorageFailed)


def _refusal(request: Request, code: str, message: str, status: int) -> Response:
    services_of(request).refusals[code] += 1
    return json_response({"error": code, "message": message}, status)
