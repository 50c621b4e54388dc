"""Everything that can happen at a table. A game is a log of these, with nothing hidden."""

import re
from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType, field

from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.scoring import Items

JsonObject = dict[str, Any]
Action = Literal["shuffle", "discard", "play", "count", "continue"]
Source = Literal["heels", "play", "hand", "crib", "muggins", "three_for_last"]


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Stamped(Struct, frozen=True, kw_only=True, tag=snake_case):
    """What all events share. In JSON the class is the `type`: CardPlayed is "card_played"."""

    seq: int = 0
    at: int = 0


class TableOpened(Stamped, frozen=True):
    commitment: str
    players: tuple[str, ...]
    rules: JsonObject
    previous: str | None
    wins: tuple[int, ...] | UnsetType = UNSET  # in a match, the games won so far
    first_dealer: int | UnsetType = UNSET  # in a match, the seat after the last game's winner
    rated: bool | UnsetType = UNSET  # at a table from the pool, where the names are handles
    tournament: str | UnsetType = UNSET


class Seated(Stamped, frozen=True):
    seat: int
    name: str
    player: str | UnsetType = UNSET  # the computer, if it is given a seat that was for a person


class Turn(Stamped, frozen=True):
    action: Action
    seats: tuple[int, ...]
    playable: Cards | UnsetType = UNSET
    due: int | UnsetType = UNSET  # at a table with a clock


class TimedOut(Stamped, frozen=True):
    """The seat's clock has run out. What follows is the move made for it, or its person's loss."""

    seat: int


class Replaced(Stamped, frozen=True):
    """A person has left a table of three or four, and the computer plays on in that seat."""

    seat: int
    player: str
    reason: str


class Shuffled(Stamped, frozen=True):
    seat: int
    nonce: str


class GameStarted(Stamped, frozen=True):
    dealer: int
    cuts: Cards


class Dealt(Stamped, frozen=True):
    deal: int
    dealer: int
    hands: tuple[Cards, ...]
    to_crib: Cards | UnsetType = UNSET


class Discarded(Stamped, frozen=True):
    seat: int
    cards: Cards
    stand_in: str | UnsetType = UNSET  # the level that chose the move, if the seat's own could not


class StarterCut(Stamped, frozen=True):
    card: Card


class CardPlayed(Stamped, frozen=True):
    seat: int
    card: Card
    count: int
    stand_in: str | UnsetType = UNSET


class Go(Stamped, frozen=True):
    seat: int


class CountReset(Stamped, frozen=True):
    pass


class HandLaid(Stamped, frozen=True):
    seat: int
    crib: bool
    cards: Cards


class Counted(Stamped, frozen=True):
    seat: int
    points: int


class HandShown(Stamped, frozen=True):
    seat: int
    crib: bool
    cards: Cards
    points: int
    items: Items


class PegsMoved(Stamped, frozen=True):
    seat: int
    source: Source
    items: Items
    points: int
    start: int = field(name="from")
    end: int = field(name="to")


class Continued(Stamped, frozen=True):
    seat: int


class Hinted(Stamped, frozen=True):
    seat: int


class GameWon(Stamped, frozen=True):
    seat: int
    scores: tuple[int, ...]
    reason: str
    skunk: int
    secret: str


class TableClosed(Stamped, frozen=True):
    reason: str
    seat: int | UnsetType = UNSET  # in a tournament, who cancelled and so forfeits


class RematchOffered(Stamped, frozen=True):
    seat: int


class Withdrew(Stamped, frozen=True):
    """The seat takes back its offer of a rematch, and leaves any match that is undecided."""

    seat: int


class RematchStarted(Stamped, frozen=True):
    table: str


# Those that have the same shape in the log and in a view.
PlainEvent = (
    TableOpened
    | Seated
    | Turn
    | TimedOut
    | Replaced
    | Shuffled
    | GameStarted
    | StarterCut
    | CardPlayed
    | Go
    | CountReset
    | HandLaid
    | Counted
    | HandShown
    | PegsMoved
    | Continued
    | Hinted
    | GameWon
    | TableClosed
    | RematchOffered
    | Withdrew
    | RematchStarted
)
Event = PlainEvent | Dealt | Discarded


def as_json(events: Sequence[Stamped]) -> list[JsonObject]:
    log: list[JsonObject] = msgspec.to_builtins(list(events))
    return log
