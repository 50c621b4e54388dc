"""Every channel on the bus, and every note that it carries.

A note travels as a JSON array: its tag, its channel and then its fields. Two releases hear each other
during a deploy, so a tag or a field is never changed, and a note that is not known is ignored.
"""

from msgspec import Struct

# A table's channel is its bare id, as the first release has it. Every other name has a slash.
PROCESSES = "all/processes"
LOBBY = "all/lobby"
POOL = "all/pool"
TABLE_DEADLINES = "deadlines/tables"
OUTBOX = "deadlines/outbox"
RATING_DEADLINES = "deadlines/ratings"
REPORT_DEADLINES = "deadlines/reports"
REVIEW_DEADLINES = "deadlines/reviews"
TOURNAMENT_DEADLINES = "deadlines/tournaments"


def tournament_channel(tournament_id: str) -> str:
    return f"tournament/{tournament_id}"


class _OnChannel(Struct, frozen=True, array_like=True):
    channel: str


class Changed(_OnChannel, frozen=True, tag="moved"):
    """What the channel is about has been stored at this version. A listener that is behind reads it."""

    version: int


class Revised(_OnChannel, frozen=True, tag="revised"):
    """A name at the table has been erased, or the table hidden."""

    revision: int


class Deleted(_OnChannel, frozen=True, tag="deleted"):
    pass


class Due(_OnChannel, frozen=True, tag="due"):
    """A deadline has been stored."""

    at: int


class Present(_OnChannel, frozen=True, tag="present"):
    """How many viewers the sender has in each seat, and then how many spectators."""

    counts: tuple[int, ...]


class Attending(_OnChannel, frozen=True, tag="attending"):
    """Which seats of a public table have a socket at the sender."""

    table: str
    seats: tuple[int, ...]
    has_free_seat: bool


class Here(_OnChannel, frozen=True, tag="here"):
    """Whether an entrant has the tournament's socket open at the sender."""

    entrant: int
    is_here: bool


class RollCall(_OnChannel, frozen=True, tag="loaded"):
    """Asks each process that has viewers for its Present, its Attending or its Here, by the channel."""


class WhoIsLooking(_OnChannel, frozen=True, tag="who"):
    """Asks each process that has a player at the table for its Looking."""


class Looking(_OnChannel, frozen=True, tag="looking"):
    """Which seats of a table have a socket at the sender whose page is in view."""

    table: str
    seats: tuple[int, ...]


class Reacted(_OnChannel, frozen=True, tag="reacted"):
    seat: int
    reaction: str


class SeeksChanged(_OnChannel, frozen=True, tag="seeks"):
    """A seek has been stored, or has ended."""


class Alive(_OnChannel, frozen=True, tag="alive"):
    """The sender is running."""


class Outage(_OnChannel, frozen=True, tag="outage"):
    """The sender could not store a change, so its players may have been kept from moving."""


Note = (
    Changed
    | Revised
    | Deleted
    | Due
    | Present
    | Attending
    | Here
    | RollCall
    | WhoIsLooking
    | Looking
    | Reacted
    | SeeksChanged
    | Alive
    | Outage
)
