"""Ids, secrets and tokens. Tokens and player keys are stored only as hashes."""

import hashlib
import hmac
from random import Random, SystemRandom
from typing import NamedTuple

from fifteentwo.store.queries.tables import Seat, TableInfo

# No vowels, so that an id spells nothing, and no look-alikes, so that one can be read aloud.
_ID_LETTERS = "bcdfghjkmnpqrstvwxz23456789"
_ID_LENGTH = 16  # 76 bits


class Secrets:
    """All the chance in a server. It is the system's, unless a test passes in a seeded source."""

    def __init__(self, source: Random | None = None) -> None:
        self._source = source or SystemRandom()

    def table_id(self) -> str:
        return "".join(self._source.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))

    def secret(self) -> str:
        return self._source.randbytes(32).hex()

    def dice(self) -> Random:
        """For choices that need not be secret."""
        return Random(self._source.getrandbits(128))


class Ticket(NamedTuple):
    """What a player needs in order to move."""

    table: str
    seat: int
    token: str


def ticket_for(table: TableInfo, seat: int, key: str) -> Ticket:
    """The token comes from the key, so a repeated join gets it again though it is not kept."""
    return Ticket(
        table.id, seat, hmac.digest(key.encode(), f"{table.series}|{seat}".encode(), "sha256").hex()
    )


def issue_ticket(
    table: TableInfo, seat: int, player_key: str | None, secrets: Secrets
) -> tuple[Ticket, Seat]:
    """The ticket, and the row to store for it. With no player's key, it can never be issued again."""
    ticket = ticket_for(table, seat, player_key or secrets.secret())
    return ticket, Seat(seat, hashed(ticket.token), player_key and hashed(player_key))


def id_from(secret: str) -> str:
    """Always the same for the same secret."""
    return Secrets(Random(secret)).table_id()


def hashed(credential: str) -> str:
    """A plain hash is enough: credentials are long and random, unlike passwords."""
    return hashlib.sha256(credential.encode()).hexdigest()
