"""Uvicorn's HTTP protocol, with two things that it has no setting for, since both come before ASGI."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from fifteentwo.process.admission import WaitingRoom

_WEBSOCKET_REQUEST = b"GET /ws/"


class GuardedHttp(H11Protocol):
    """A request's headers have a time limit, and a websocket's handshake waits its turn."""

    def __init__(self, room: WaitingRoom, **options: Any) -> None:
        super().__init__(**options)
        self._room = room
        self._unread = b""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._room.note_accept()
        self._check_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        self._room.remove(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._unread and data.startswith(_WEBSOCKET_REQUEST):
            self._unread = data
            self._room.add(self)
        else:  # A request that comes in pieces is rare, and is let in with its second.
            self._room.remove(self)
            self._unread += data
            self.admit()

    def admit(self) -> None:
        data, self._unread = self._unread, b""
        if not self.transport.is_closing():
            super().data_received(data)

    def turn_away(self) -> None:
        self.transport.close()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._next_check.cancel()
        super().handle_websocket_upgrade(event)

    def _check_later(self) -> None:
        self._next_check = self.loop.call_later(self.timeout_keep_alive, self._check, self.cycle)

    def _check(self, request_before: object) -> None:
        is_answering = self.cycle is not None and not self.cycle.response_complete
        if self.cycle is request_before and not is_answering and not self._unread:
            self.transport.close()
        else:
            self._check_later()
