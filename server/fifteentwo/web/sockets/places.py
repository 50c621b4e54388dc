"""A process has room for so many sockets. Players come first, and spectators make way for them."""

from collections.abc import Iterator
from contextlib import contextmanager

from fifteentwo.rules.moves import Refusal
from fifteentwo.web.sockets.connection import Close, Connection

# Beyond the capacity. A player is known only by the token in their hello, so they must get as far as that.
ROOM_TO_ARRIVE = 100


def server_is_full() -> Refusal:
    return Refusal("unavailable", "The server is full. Try again soon.")


class Places:
    def __init__(self, capacity: int) -> None:
        self.sockets = 0  # with a place, or still arriving
        self._capacity = capacity
        self._players = 0
        self._spectators: dict[Connection, None] = {}  # in the order that they came

    @property
    def is_full(self) -> bool:
        return self._players + len(self._spectators) >= self._capacity

    @contextmanager
    def one_socket(self) -> Iterator[None]:
        if self.sockets >= self._capacity + ROOM_TO_ARRIVE:
            raise server_is_full()
        self.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1

    @contextmanager
    def for_player(self) -> Iterator[None]:
        if self.is_full:
            if not self._spectators:
                raise server_is_full()
            newest, _ = self._spectators.popitem()
            newest.hang_up(Close.TRY_AGAIN_LATER)
        self._players += 1
        try:
            yield
        finally:
            self._players -= 1

    @contextmanager
    def for_spectator(self, connection: Connection) -> Iterator[None]:
        if self.is_full:
            raise server_is_full()
        self._spectators[connection] = None
        try:
            yield
        finally:
            self._spectators.pop(connection, None)
