"""How each socket begins: a seat's, a spectator's, the lobby's, a seeker's and a tournament's."""

import logging
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from starlette.requests import HTTPConnection
from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send

from fifteentwo.rules.moves import Refusal
from fifteentwo.store.database import StorageFailed
from fifteentwo.web.messages import Hello, Seek, parse_message, parse_seek_message, understands_variants
from fifteentwo.web.services import services_of, table_of
from fifteentwo.web.sockets.connection import Close, Connection, Hangup
from fifteentwo.web.sockets.frames import Frames
from fifteentwo.web.sockets.seek_socket import wait_in_pool
from fifteentwo.web.sockets.table_socket import TableSocket
from fifteentwo.web.sockets.tournament_socket import follow_tournament

T = TypeVar("T")

HELLO_WITHIN_S = 10

_CLOSE_FOR = {
    "not_found": Close.NO_SUCH_TABLE,
    "rate_limited": Close.TOO_FAST_OR_SLOW,
    "unavailable": Close.TRY_AGAIN_LATER,
}

log = logging.getLogger(__name__)


class SocketEndpoint:
    """An ASGI application that counts a socket against the limits, and turns a refusal into a close code."""

    def __init__(self, handle: Callable[[HTTPConnection, Connection], Awaitable[None]]) -> None:
        self._handle = handle

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = HTTPConnection(scope)
        services = services_of(client)
        connection = Connection(receive, send, services.sender)
        await connection.run(partial(self._handle_within_limits, client, connection))
        if connection.close_code not in (None, Close.NORMAL):
            services.refusals[str(connection.close_code)] += 1

    async def _handle_within_limits(self, client: HTTPConnection, connection: Connection) -> None:
        services = services_of(client)
        try:
            with services.limits.one_socket(client), services.places.one_socket():
                await self._handle(client, connection)
        except Refusal as refusal:
            raise Hangup(_CLOSE_FOR[refusal.code]) from None
        except StorageFailed as error:
            log.warning("Storage failed: %s", error)
            raise Hangup(Close.TRY_AGAIN_LATER) from None


async def play(client: HTTPConnection, connection: Connection) -> None:
    async with table_of(client) as table:
        hello = await _first_message(client, connection, parse_message, Hello)
        if (seat := await table.seat_of(hello.token)) is None:
            raise Hangup(Close.NO_VALID_HELLO)
        services = services_of(client)
        with services.places.for_player(), services.lobby.attendance.seated(table, seat):
            await TableSocket(client, connection, table, seat).run(hello.after)


async def watch(client: HTTPConnection, connection: Connection) -> None:
    text = client.query_params.get("after", "0")
    after = int(text) if re.fullmatch("[0-9]{1,9}", text) else None
    with services_of(client).places.for_spectator(connection):
        async with table_of(client) as table:
            await TableSocket(client, connection, table, seat=None).run(after)


async def lobby(client: HTTPConnection, connection: Connection) -> None:
    services = services_of(client)
    frames = Frames(client, connection)
    with_variants = understands_variants(client)
    with services.places.for_visitor(connection), services.lobby.followed_by(connection, with_variants):
        while True:
            await frames.receive()  # There is nothing to say here but `ping`.
            frames.pong()


async def seek(client: HTTPConnection, connection: Connection) -> None:
    message = await _first_message(client, connection, parse_seek_message, Seek)
    await wait_in_pool(client, connection, message.player)


ROUTES = [
    WebSocketRoute("/ws/seek", SocketEndpoint(seek)),
    WebSocketRoute("/ws/lobby", SocketEndpoint(lobby)),
    WebSocketRoute("/ws/tournament/{tournament}", SocketEndpoint(follow_tournament)),
    WebSocketRoute("/ws/{table}/play", SocketEndpoint(play)),
    WebSocketRoute("/ws/{table}/watch", SocketEndpoint(watch)),
]


async def _first_message(
    client: HTTPConnection, connection: Connection, parse: Callable[[str | None], object], kind: type[T]
) -> T:
    try:
        async with services_of(client).clock.timeout(HELLO_WITHIN_S):
            message = parse(await connection.receive())
    except (Refusal, TimeoutError):
        raise Hangup(Close.NO_VALID_HELLO) from None
    if not isinstance(message, kind):
        raise Hangup(Close.NO_VALID_HELLO)
    return message
