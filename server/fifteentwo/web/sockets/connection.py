"""One websocket, made safe to write to: `send` never waits, and a client that stops reading is dropped."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from enum import IntEnum

from starlette.types import Receive, Send

_MAX_WAITING = 256 * 1024  # characters; several whole games
_BEHIND = 16 * 1024
CLOSE_WITHIN_S = 2
# What ASGI's `send` raises once the client has gone, and once the server itself has closed the socket.
_CLOSED = (OSError, RuntimeError)


class Close(IntEnum):
    NORMAL = 1000
    TRY_AGAIN_LATER = 1013  # storage failed, or the server is full
    NO_VALID_HELLO = 4401
    NO_SUCH_TABLE = 4404
    BAD_AFTER = 4409
    TOO_FAST_OR_SLOW = 4429


class Hangup(Exception):
    """Ends a socket with a close code."""

    def __init__(self, code: Close) -> None:
        self.code = code


class _Disconnected(Exception):
    pass


class Connection:
    def __init__(self, receive: Receive, send: Send, sender: "Sender") -> None:
        self.close_code: Close | None = None
        self._receive = receive
        self._send = send
        self._sender = sender
        self._handler: asyncio.Task[None] | None = None
        self._waiting: list[str] = []  # The first may be on its way.
        self._waiting_size = 0
        self._on_emptied: Callable[[], None] | None = None

    @property
    def is_behind(self) -> bool:
        return self._waiting_size > _BEHIND

    async def run(self, handle: Callable[[], Coroutine[None, None, None]]) -> None:
        """Accepts the socket first, so that a browser can read any close code."""
        with suppress(_Disconnected):
            await self.receive()  # ASGI's `websocket.connect`
            try:
                await self._send({"type": "websocket.accept"})
            except _CLOSED:
                return
            # In a task of its own, which `hang_up` can cancel whatever it is waiting for.
            self._handler = asyncio.create_task(handle())
            try:
                await self._handler
            except Hangup as hangup:
                self.close_code = hangup.code
            except asyncio.CancelledError:
                if not self.close_code:
                    raise
            finally:
                self._handler = None
        if self.close_code:
            await self._close(self.close_code)

    async def receive(self) -> str | None:
        """The next frame's text, or None for a binary frame."""
        message = await self._receive()
        if message["type"] == "websocket.disconnect":
            raise _Disconnected
        return message.get("text")

    def send(self, frame: str) -> None:
        if self._waiting_size > _MAX_WAITING:
            self.hang_up(Close.TOO_FAST_OR_SLOW)
        elif not self.close_code:
            if not self._waiting:
                self._sender.add(self)
            self._waiting.append(frame)
            self._waiting_size += len(frame)

    async def flush(self) -> None:
        """For the Sender. It waits only if the client is not reading."""
        try:
            while self._waiting:
                await self._send({"type": "websocket.send", "text": self._waiting[0]})
                self._waiting_size -= len(self._waiting.pop(0))
        except _CLOSED:
            self._waiting, self._waiting_size = [], 0
        if on_emptied := self._on_emptied:
            self._on_emptied = None
            on_emptied()

    def when_emptied(self, callback: Callable[[], None]) -> None:
        """Once, when the frames that are waiting have been sent."""
        if not self.close_code:
            self._on_emptied = callback

    def ask_to_reconnect(self) -> None:
        self.hang_up(Close.TRY_AGAIN_LATER)

    def lose_tournament(self) -> None:
        self.hang_up(Close.NO_SUCH_TABLE)

    def finish(self) -> None:
        self.hang_up(Close.NORMAL)

    def lose_seat(self) -> None:
        self.hang_up(Close.NO_VALID_HELLO)

    def hang_up(self, code: Close) -> None:
        if self._handler and not self.close_code:
            self.close_code = code
            self._handler.cancel()

    async def _close(self, code: Close) -> None:
        reason = code.name.lower().replace("_", " ")
        with suppress(*_CLOSED, TimeoutError):
            async with asyncio.timeout(CLOSE_WITHIN_S):
                if self._waiting:
                    emptied = asyncio.Event()
                    self._on_emptied = emptied.set
                    await emptied.wait()
                await self._send({"type": "websocket.close", "code": code.value, "reason": reason})


class Sender:
    """Writes to every connection that has frames waiting.

    ASGI's `send` hardly ever waits, so one task serves a whole crowd, where a task for each would cost more
    than the sending. Another task is scheduled behind it, and takes over the rest if one does wait.
    """

    def __init__(self) -> None:
        self._connections: deque[Connection] = deque()
        self._tasks: set[asyncio.Task[None]] = set()
        self._has_next_task = False

    def add(self, connection: Connection) -> None:
        self._connections.append(connection)
        if not self._has_next_task:
            self._schedule_task()

    def _schedule_task(self) -> None:
        self._has_next_task = True
        task = asyncio.create_task(self._flush_all())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _flush_all(self) -> None:
        self._has_next_task = False
        while self._connections:
            connection = self._connections.popleft()
            if self._connections and not self._has_next_task:
                self._schedule_task()
            await connection.flush()
