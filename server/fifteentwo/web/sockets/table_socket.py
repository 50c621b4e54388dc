"""What a socket may say once it has been let in at a table, and what it is answered."""

import asyncio
import logging

from msgspec import to_builtins
from starlette.requests import HTTPConnection

from fifteentwo.pool import games as pool_games
from fifteentwo.rules import judge
from fifteentwo.rules.moves import Claim, Discard, Hint, Refusal, Rematch
from fifteentwo.safety.bans import require_rematch_allowed
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.queries.outbox import change_to_drop_ending
from fifteentwo.tables import commands
from fifteentwo.tables.table import Table
from fifteentwo.web.limits import ADVICE, NEW_TABLES, REACTIONS
from fifteentwo.web.messages import Away, Hello, Message, Ping, React, parse_message, turn_named_in
from fifteentwo.web.services import services_of
from fifteentwo.web.sockets.connection import Close, Connection, Hangup
from fifteentwo.web.sockets.frames import Frames

_PROTOCOL_VERSION = 1
_NEVER_S = 10**9  # as `claim_after`, so that a program that knows no clocks never tries to claim

log = logging.getLogger(__name__)


class TableSocket:
    """A socket from its welcome on. A `seat` of None is a spectator."""

    def __init__(
        self, client: HTTPConnection, connection: Connection, table: Table, seat: int | None
    ) -> None:
        self._services = services_of(client)
        self._client = client
        self._connection = connection
        self._table = table
        self._seat = seat
        self._frames = Frames(client, connection)
        self._reactions = self._services.limits.allowance(REACTIONS)
        self._hinting: asyncio.Task[None] | None = None
        self._is_away = False
        self._awaits_slow_ending = seat is not None and table.game.rules.is_slow and not table.game.is_over

    async def run(self, after: object) -> None:
        table, connection = self._table, self._connection
        if type(after) is int and after > table.game.seq:
            await table.catch_up()  # The client may have heard from another process first.
        if type(after) is not int or not 0 <= after <= table.game.seq:
            raise Hangup(Close.BAD_AFTER)
        try:
            await table.subscribe(connection, self._seat, after, greet=self._welcome)
            while True:
                text = await self._frames.receive()
                await self._drop_push_of_seen_ending()
                try:
                    await self._answer(parse_message(text))
                except Refusal as refusal:
                    self._frames.refuse(refusal, turn_named_in(text))
        finally:
            table.audience.remove(connection, self._seat)
            self._stop_hinting()

    def _welcome(self) -> None:
        welcome = {
            "type": "welcome",
            "version": _PROTOCOL_VERSION,
            "seat": self._seat,
            "seq": self._table.game.seq,
            "now": self._services.clock.now_ms(),
            "claim_after": _NEVER_S if self._table.game.rules.clock else self._services.settings.claim_after,
            "sees_everyone": self._services.store.bus.reaches_others,
        }
        self._frames.send(welcome)

    async def _answer(self, message: Message) -> None:
        services, table, seat = self._services, self._table, self._seat
        if isinstance(message, Discard):
            judge.check_discard(table.game, message)  # It is `bad_message`, which comes before all else.
        match message:
            case Ping():
                self._frames.pong()
            case Away():
                self._is_away = message.away
                table.audience.set_away(self._connection, seat, is_away=message.away)
            case Hello():
                raise Refusal("bad_message", "A hello can only be the first message on a seat's socket.")
            case _ if seat is None or table.game.departure_of(seat):
                raise Refusal("not_seated", "A spectator can only watch.")
            case React():
                if not self._reactions.spend():
                    raise Refusal("rate_limited", "Wait a few seconds before the next reaction.")
                table.audience.react(seat, message.reaction)
            case Hint():
                self._start_hint(seat, message.turn)
            case Claim():
                await commands.claim(table, seat, services.settings.claim_after)
            case Rematch():
                # A rematch is one new table, so only the first offer counts against the limit.
                if table.game.status == "won" and not table.game.rematch_offers:
                    services.limits.spend(self._client, NEW_TABLES)
                if table.game.is_from_pool:
                    await pool_games.offer_rematch(table, services.secrets, seat)
                else:
                    await require_rematch_allowed(table)
                    await commands.offer_rematch(table, services.secrets, seat)
            case _:
                await commands.make_move(table, seat, message)

    async def _drop_push_of_seen_ending(self) -> None:
        """A push of how a slow game ended is held for a minute if a page is in view, lest its socket be dead.

        Any message from that page after the ending shows that it was alive, so the player needs no push.
        """
        if self._awaits_slow_ending and self._table.game.is_over and not self._is_away:
            assert self._seat is not None
            self._awaits_slow_ending = False
            await self._services.store.commit(change_to_drop_ending(self._table.info.id, self._seat))

    def _start_hint(self, seat: int, turn: int) -> None:
        """In a task, so that no message waits behind it. A newer request takes the place of an older."""
        judge.take_hint(self._table.game, seat, turn, now=0)  # only for its refusals
        self._services.limits.spend(self._client, ADVICE)
        self._stop_hinting()
        self._hinting = asyncio.create_task(self._hint(seat, turn))

    async def _hint(self, seat: int, turn: int) -> None:
        """The game is marked before the hint is sent, but only once there is one to send."""
        try:
            options = await self._services.coach.hint(self._table.info.id, seat, turn)
            await commands.mark_hinted(self._table, seat, turn)
        except Refusal as refusal:
            self._frames.refuse(refusal, turn)
        except StorageFailed as error:
            log.warning("Storage failed: %s", error)
            self._connection.hang_up(Close.TRY_AGAIN_LATER)
        else:
            self._frames.send({"type": "hint", "turn": turn, "options": to_builtins(options)})

    def _stop_hinting(self) -> None:
        if self._hinting:
            self._hinting.cancel()
