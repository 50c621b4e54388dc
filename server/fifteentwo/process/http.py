"""A time limit on a request's headers, for which uvicorn has no setting."""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol


class TimedHttp(H11Protocol):
    """Hangs up on a client that never finishes a request's headers, which uvicorn would wait for for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._check_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._next_check.cancel()
        super().handle_websocket_upgrade(event)

    def _check_later(self) -> None:
        self._next_check = self.loop.call_later(self.timeout_keep_alive, self._check, self.cycle)

    def _check(self, request_before: object) -> None:
        is_answering = self.cycle is not None and not self.cycle.response_complete
        if self.cycle is request_before and not is_answering:
            self.transport.close()
        else:
            self._check_later()
