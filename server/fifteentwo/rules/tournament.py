"""A tournament as it is stored. Its standings are derived from this."""

from typing import Literal

from msgspec import Struct

from fifteentwo.rules.club import Result
from fifteentwo.rules.house import HouseRules

Status = Literal["waiting", "playing", "finished"]
Reason = Literal["left", "removed", "absent"]


class Entrant(Struct, frozen=True):
    number: int
    player_hash: str | None  # None once they have been forgotten
    name: str
    withdrawn: Reason | None = None


class Verdict(Struct, frozen=True):
    """What the coach made of one seat's game."""

    decisions: int
    given_up: float  # chance of winning, over them all
    luck: float  # in points


class Pairing(Struct, frozen=True):
    round: int
    entrants: tuple[int, int | None]  # by seat. None is the computer.
    table: str | None = None
    result: Result | None = None
    verdicts: tuple[Verdict, ...] = ()  # by seat, once the game has been reviewed


class Tournament(Struct, frozen=True):
    id: str
    organiser_hash: str | None  # None once they have been forgotten
    name: str
    games: int
    rules: HouseRules
    created_at: int
    previous: str | None = None
    version: int = 1
    entries: int = 0  # how many numbers have been given to entrants. None is given twice.
    started_at: int | None = None
    finished_at: int | None = None
    due_at: int | None = None  # when it expires, or since when a result has waited to be followed up
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()  # in the order of the rounds

    @property
    def status(self) -> Status:
        return status_of(self.started_at, self.finished_at)

    def entrant_of(self, player_hash: str | None) -> Entrant | None:
        return next((each for each in self.entrants if player_hash and each.player_hash == player_hash), None)


def status_of(started_at: int | None, finished_at: int | None) -> Status:
    if started_at is None:
        return "waiting"
    return "playing" if finished_at is None else "finished"
