"""One try at one row of the outbox: whether to send it, the sending, and what the answer means."""

import logging
from collections import Counter

from fifteentwo.push import timing
from fifteentwo.push.hosts import service_of
from fifteentwo.push.message import headers_of, plaintext_of
from fifteentwo.push.subscriptions import Subscriptions, contact_for
from fifteentwo.push.transport import NO_ANSWER, Answer, Push, Transport
from fifteentwo.settings import Settings
from fifteentwo.store.queries.outbox import Notification
from fifteentwo.store.queries.subscriptions import change_to_rest, change_to_unsubscribe
from fifteentwo.store.store import Store
from fifteentwo.tables.listings import count_turns

_ANSWER_WITHIN_S = 10
_GONE = (404, 410)
_TRY_LATER = (NO_ANSWER.status, 406, 408, 429)  # and any 5xx. Microsoft's service throttles with 406.

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, store: Store, subscriptions: Subscriptions, settings: Settings) -> None:
        self.outcomes = Counter[str]()
        self.transport = Transport()
        self._store = store
        self._clock = store.clock
        self._subscriptions = subscriptions
        self._settings = settings

    async def attempt(self, row: Notification, *, is_looking: bool, lease: int) -> Notification | None:
        """Returns what the row is to hold next, or None if it is done with."""
        now = self._clock.now_ms()
        if timing.is_stale(row, now):
            return timing.as_warning(row, now)
        if now < (earliest := max(timing.true_from(row), row.not_before)):
            return timing.put_off(row, now, until=earliest)
        if is_looking:
            self.outcomes["held"] += 1
            return timing.after_holding(row, now)
        if not service_of(row.subscription.endpoint, self._settings.push_hosts):
            self.outcomes["not_allowed"] += 1
            return None
        push = await self._push_for(row)
        if (now := self._clock.now_ms()) + 1000 * _ANSWER_WITHIN_S > lease:
            return row._replace(due_at=now)  # The database was slow, and another process may take over.
        try:
            async with self._clock.timeout(_ANSWER_WITHIN_S):
                answer = await self.transport.post(push)
        except TimeoutError:
            answer = NO_ANSWER
        return await self._heed(answer, row)

    async def _push_for(self, row: Notification) -> Push:
        to, now = row.subscription, self._clock.now_ms()
        plaintext = plaintext_of(row, now, await count_turns(self._store, to.player_hash))
        contact = contact_for(to, self._settings.push_contact)
        return Push(to, plaintext, headers_of(row, now), await self._subscriptions.key(), contact, now)

    async def _heed(self, answer: Answer, row: Notification) -> Notification | None:
        to, now = row.subscription, self._clock.now_ms()
        if 200 <= answer.status < 300:
            self.outcomes["sent"] += 1
            return timing.as_warning(row, now)
        if answer.status in _GONE:
            await self._store.commit(change_to_unsubscribe(to.id))
            self.outcomes["gone"] += 1
            return None
        if answer.status in _TRY_LATER or answer.status >= 500:
            log.warning("A push to %s failed: %s", to.service, answer.status or "no answer")
            if (not_before := timing.retry_time(answer.retry_after, now)) > now:
                await self._store.commit(change_to_rest(to.id, not_before))
            self.outcomes["failed"] += 1
            return timing.after_failure(row, now, not_before)
        log.warning("A push to %s was refused: %d", to.service, answer.status)
        self.outcomes["refused"] += 1
        return timing.as_warning(row, now)
