"""What every kind of socket does alike: reading within the limit, and answering a ping or a refusal."""

from starlette.requests import HTTPConnection

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.moves import Refusal
from fifteentwo.tables.audience import encode
from fifteentwo.web.limits import MESSAGES
from fifteentwo.web.services import services_of
from fifteentwo.web.sockets.connection import Close, Connection, Hangup


class Frames:
    def __init__(self, client: HTTPConnection, connection: Connection) -> None:
        self._services = services_of(client)
        self._connection = connection
        self._allowance = self._services.limits.allowance(MESSAGES)

    async def receive(self) -> str | None:
        """As `Connection.receive`, but it hangs up on a client that sends too fast."""
        text = await self._connection.receive()
        if not self._allowance.spend():
            raise Hangup(Close.TOO_FAST_OR_SLOW)
        return text

    def send(self, message: JsonObject) -> None:
        self._connection.send(encode(message))

    def pong(self) -> None:
        self.send({"type": "pong"})

    def refuse(self, refusal: Refusal, turn: int | None = None) -> None:
        self._services.refusals[refusal.code] += 1
        error: JsonObject = {"type": "error", "error": refusal.code, "message": str(refusal)}
        self.send(error if turn is None else error | {"turn": turn})
