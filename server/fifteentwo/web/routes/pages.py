"""The page and its static files."""

import asyncio
import logging
import re
import unicodedata
from itertools import takewhile
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from starlette.convertors import PathConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from fifteentwo.rules.moves import Refusal
from fifteentwo.web.routes import static
from fifteentwo.web.routes.invitations import ORIGIN
from fifteentwo.web.routes.responses import FOR_ANY_ORIGIN
from fifteentwo.web.routes.template import page_for
from fifteentwo.web.routes.versions import NAME_LENGTH, ClientFolder, Version
from fifteentwo.web.services import services_of

_PACKAGE = Path(__file__).parents[2]
CLIENT = ClientFolder(
    _PACKAGE / "client" if (_PACKAGE / "client").is_dir() else _PACKAGE.parents[1] / "client"
)

# A link that was pasted from a message may have capitals, and punctuation or a space around its id.
_TABLE_SCREEN = re.compile(r"/+(t|watch|review|mistakes|tournament|embed)/[^a-z0-9]*([a-z0-9]+).*")
_SEPARATORS = "-_\uff0d\uff3f"  # in a handle. A Japanese keyboard types the full-width ones.
_PLAYER_SCREEN = re.compile(rf"/+player/[^{_SEPARATORS}\w]*+(.+)", re.IGNORECASE | re.DOTALL)
# Without the lookahead, a long row of slashes would be split every possible way, on the event loop.
_OTHER_SCREEN = re.compile(
    r"/+(?!/)(|tv|learn|counting|daily|discard|record|key|seek|about|leaderboard|club)[\W_]*"
)
_VERSIONED = re.compile(rf"(embed/)?([0-9a-f]{{{NAME_LENGTH}}})/(.+)")

_WORKER_POLICY = "default-src 'none'; img-src 'self'"  # It fetches nothing but a notification's icon.

# While two versions run behind one address, each try has a chance of reaching a process that has the file.
TRIES_ELSEWHERE = 10
_NEXT_TRY = {str(number): number + 1 for number in range(TRIES_ELSEWHERE)}

log = logging.getLogger(__name__)


async def page(request: Request) -> Response:
    if "under-sub-path" in request.query_params:  # from start.js: only the page can see its own address
        log.warning("A page could not load under a sub-path: a proxy must serve the site at the root path, /")
    path = request.scope["path"]
    known = _screen_in(path)
    if known and (address := "/" + "/".join(known)) != path:
        query = request.scope["query_string"].decode("latin-1")
        return RedirectResponse(f"{quote(address)}?{query}" if query else quote(address))
    origin = f"{request.scope['scheme']}://{request.headers.get('Host', 'localhost')}"
    if not ORIGIN.fullmatch(origin):  # It admits no character that means anything in HTML.
        raise Refusal("bad_request", "The Host header is not a host's name.")
    screen = known[0] if known else "missing"
    asset, headers = await asyncio.to_thread(lambda: page_for(screen, origin, CLIENT.read()))
    if known:
        return asset.response_if_changed(request.headers, headers)
    services_of(request).refusals["not_found"] += 1
    return asset.response_to(request.headers, headers, 404)


def _screen_in(path: str) -> tuple[str, ...]:
    """The screen's name and any id or handle, or nothing if the path names no screen."""
    if player := _PLAYER_SCREEN.fullmatch(path):
        return "player", "".join(takewhile(_can_be_in_handle, player[1]))
    known = _TABLE_SCREEN.fullmatch(path.lower()) or _OTHER_SCREEN.fullmatch(path.lower())
    return known.groups() if known else ()


def _can_be_in_handle(character: str) -> bool:
    """Accents and the vowels of Indian scripts are marks, which a pattern's `\\w` leaves out."""
    return character in _SEPARATORS or unicodedata.category(character)[0] in "LMN"


async def version_name(request: Request) -> Response:
    version = await asyncio.to_thread(CLIENT.read)
    return PlainTextResponse(version.name, headers=static.NEVER_KEPT | FOR_ANY_ORIGIN)


async def service_worker(request: Request) -> Response:
    """At the root, since a worker serves only the addresses under its own."""
    asset = await _asset("service-worker.js", await asyncio.to_thread(CLIENT.read))
    return asset.response_if_changed(request.headers, {"Content-Security-Policy": _WORKER_POLICY})


async def static_file(request: Request) -> Response:
    path = request.path_params["path"]
    if not (versioned := _VERSIONED.fullmatch(path)):  # as a page of 0.1.0 asks, or a link's preview
        asset = await _asset(path, await asyncio.to_thread(CLIENT.read))
        return asset.response_if_changed(request.headers, {})
    for_embed, name, path = versioned.groups()
    # An embed's files have addresses of their own, so that no other page pays for this header.
    headers = FOR_ANY_ORIGIN if for_embed else {}
    version = CLIENT.last_read
    if name != version.name:
        version = await asyncio.to_thread(CLIENT.read)
    if name != version.name:
        return _try_elsewhere(request, headers)
    return (await _asset(path, version)).response_to(request.headers, static.FOR_GOOD | headers)


async def _asset(path: str, version: Version) -> static.Asset:
    if path not in version.files or path == "index.html":
        raise HTTPException(404)
    return await asyncio.to_thread(static.compress_once, version.files[path], PurePosixPath(path).suffix)


def _try_elsewhere(request: Request, headers: dict[str, str]) -> Response:
    if not (number := _NEXT_TRY.get(request.query_params.get("try", "0"))):
        raise HTTPException(404)
    # Some balancers choose a process for each connection, and not for each request.
    return RedirectResponse(f"?try={number}", headers=headers | static.NEVER_KEPT | {"Connection": "close"})


class _ForPeople(PathConvertor):
    """Any path but those that programs ask for, which are refused in JSON."""

    regex = r"(?!(?:api|ws|static|healthz|metrics)(?:/|$)).*"


register_url_convertor("for_people", _ForPeople())
ROUTES = [
    Route("/service-worker.js", service_worker),
    Route("/static/version", version_name),
    Route("/static/{path:path}", static_file),
    Route("/{path:for_people}", page),
]
