"""How much one address, or one socket, may ask of a process."""

import ipaddress
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from starlette.requests import HTTPConnection

from fifteentwo.clock import Clock
from fifteentwo.rules.moves import Refusal
from fifteentwo.settings import UNLIMITED, Settings


class Rate(NamedTuple):
    what: str
    burst: int
    per_second: float


# For each address. A club shares one.
REQUESTS = Rate("requests", burst=600, per_second=50)
HEALTH_CHECKS = Rate("health checks", burst=600, per_second=50)
NEW_TABLES = Rate("new tables", burst=70, per_second=1)
INVITATIONS = Rate("invitations", burst=70, per_second=1)
MISSES = Rate("look-ups of tables or tournaments that do not exist", burst=30, per_second=0.5)
ADVICE = Rate("hints and discards to explore", burst=60, per_second=2)
PRACTICE = Rate("hands to practise on", burst=120, per_second=4)
REVIEWS = Rate("new reviews", burst=30, per_second=0.2)
HISTORIES = Rate("looks at your games", burst=40, per_second=0.5)
KEY_LINKS = Rate("links to your key", burst=40, per_second=0.5)
KEY_CHECKS = Rate("checks of a key", burst=120, per_second=1)
EXPORTS = Rate("downloads of all games", burst=3, per_second=0.05)
SUBSCRIPTIONS = Rate("subscriptions to notifications", burst=140, per_second=0.2)
RENEWALS = Rate("changes to notifications", burst=120, per_second=1)
PROFILES = Rate("looks at players", burst=300, per_second=10)
NEW_HANDLES = Rate("new handles", burst=70, per_second=0.2)
SEEKS = Rate("searches for an opponent", burst=140, per_second=2)
BLOCKS = Rate("looks at your blocks, and changes to them", burst=60, per_second=0.5)
REPORTS = Rate("reports", burst=20, per_second=1 / 300)
FORGETTINGS = Rate("requests to be forgotten", burst=10, per_second=1 / 60)
NEW_TOURNAMENTS = Rate("new tournaments", burst=20, per_second=1 / 60)
ENTRIES = Rate("changes to tournaments", burst=400, per_second=2)
STANDINGS = Rate("looks at tournaments", burst=300, per_second=10)
TOURNAMENT_LINKS = Rate("links to tournaments", burst=300, per_second=1)
DAILIES = Rate("looks at the daily five, and answers", burst=900, per_second=5)
NEW_DAYS = Rate("days that nobody has played yet", burst=30, per_second=0.1)
SOCKETS_PER_ADDRESS = 300
# For each key.
SEEK_SOCKETS_PER_KEY = 20
# For each socket.
MESSAGES = Rate("messages", burst=100, per_second=30)
REACTIONS = Rate("reactions", burst=3, per_second=0.2)

_ALLOWANCES_KEPT = 20_000
_NO_LIMIT = Rate("anything", burst=UNLIMITED, per_second=0)


class Allowance:
    """A token bucket: `burst` uses at once, earned back at `per_second`."""

    __slots__ = ("_checked_at", "_clock", "_left", "_rate")

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._left: float = rate.burst
        self._checked_at = self._clock.monotonic()

    def is_spent(self) -> bool:
        now = self._clock.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._checked_at) * self._rate.per_second)
        self._checked_at = now
        return self._left < 1

    def spend(self) -> bool:
        if self.is_spent():
            return False
        self._left -= 1
        return True


class Limits:
    """Refuses with `rate_limited`."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._clock = clock
        self._settings = settings
        self._sockets_of: Counter[str] = Counter()
        self._allowances: OrderedDict[tuple[str, Rate], Allowance] = OrderedDict()  # the stalest first

    def allowance(self, rate: Rate) -> Allowance:
        """A new one. With the limits off, it never runs out."""
        return Allowance(rate if self._settings.rate_limits else _NO_LIMIT, self._clock)

    def spend(self, client: HTTPConnection, rate: Rate) -> None:
        if not self._allowance_of(client, rate).spend():
            raise _too_many(rate.what)

    def check(self, client: HTTPConnection, rate: Rate) -> None:
        """Refuses as `spend` would, but spends nothing."""
        if self._allowance_of(client, rate).is_spent():
            raise _too_many(rate.what)

    @contextmanager
    def one_socket(self, client: HTTPConnection) -> Iterator[None]:
        address = _address_of(client)
        self.spend(client, REQUESTS)
        if self._settings.rate_limits and self._sockets_of[address] >= SOCKETS_PER_ADDRESS:
            raise _too_many("sockets")
        self._sockets_of[address] += 1
        try:
            yield
        finally:
            self._sockets_of[address] -= 1
            if not self._sockets_of[address]:
                del self._sockets_of[address]

    def _allowance_of(self, client: HTTPConnection, rate: Rate) -> Allowance:
        key = (_address_of(client), rate)
        allowance = self._allowances.setdefault(key, self.allowance(rate))
        self._allowances.move_to_end(key)
        if len(self._allowances) > _ALLOWANCES_KEPT:
            self._allowances.popitem(last=False)
        return allowance


def _address_of(client: HTTPConnection) -> str:
    """An IPv6 customer is given a whole /64, so that counts as one address."""
    host = client.client.host if client.client else ""
    if ":" not in host:
        return host
    address = ipaddress.IPv6Address(host)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _too_many(what: str) -> Refusal:
    return Refusal("rate_limited", f"Too many {what} from your address. Try again soon.")
