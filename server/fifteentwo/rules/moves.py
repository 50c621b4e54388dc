"""What a seat may ask for, and how it is told no. The types are also the checks on incoming JSON."""

from typing import Annotated

from msgspec import Meta, Struct

from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.events import snake_case
from fifteentwo.rules.variant import Level

Nonce = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{1,64}\Z")]


class Refusal(Exception):
    """A request that changes nothing: `code` is for programs, and the message for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Tagged(Struct, frozen=True, tag=snake_case):
    """In JSON the class is the `type`: Play is "play"."""


class Answer(Tagged, frozen=True):
    """A move that names the `seq` of the turn it answers, so that sending it twice moves once."""

    turn: int


class Shuffle(Answer, frozen=True):
    nonce: Nonce


class Discard(Answer, frozen=True):
    cards: Cards  # How many depends on the table.

    def __post_init__(self) -> None:
        if len(set(self.cards)) < len(self.cards):
            raise ValueError("A discard cannot name a card twice")


class Play(Answer, frozen=True):
    card: Card


class Count(Answer, frozen=True):
    points: Annotated[int, Meta(ge=0, le=29)]


class Continue(Answer, frozen=True):
    pass


class Hint(Answer, frozen=True):
    """Asks for advice on a turn, which stays open."""


class Resign(Tagged, frozen=True):
    pass


class Cancel(Tagged, frozen=True):
    """Closes a table before its first deal. Unlike Resign, it can never lose a game."""


class Withdraw(Tagged, frozen=True):
    """Takes back an offer of a rematch, or leaves a match between its games."""


class SeatComputer(Tagged, frozen=True):
    """The host gives a free seat to the computer."""

    seat: int
    player: Level


class Claim(Tagged, frozen=True):
    """Asks that those who are awaited be taken to have left."""


class Rematch(Tagged, frozen=True):
    pass


Move = Shuffle | Discard | Play | Count | Continue | Resign | Cancel | Withdraw | SeatComputer
