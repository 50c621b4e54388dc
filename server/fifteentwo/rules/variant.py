"""The forms of the game. A seat holds cards and a side scores, and a variant says how many there are."""

from typing import Literal

from msgspec import Struct

GAME_HOLE = 121
_CRIB_SIZE = 4

Level = Literal["easy", "classic"]  # the computers that can play every variant


class Variant(Struct, frozen=True):
    seats: int = 2
    sides: int = 2
    dealt: int = 6  # to each seat
    thrown: int = 2  # by each seat
    target: int = GAME_HOLE
    head_start: int = 0  # for the first pone
    has_one_count: bool = False  # The play then ends at 31 or the go.

    @property
    def dealt_to_crib(self) -> int:
        return _CRIB_SIZE - self.seats * self.thrown

    @property
    def replaces_leavers(self) -> bool:
        return self.seats > 2

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def round_after(self, seat: int) -> list[int]:
        """Every seat in the order of play, so that this one is last."""
        return [*range(seat + 1, self.seats), *range(seat + 1)]

    def side_of(self, seat: int) -> range:
        """The seats that share its score, itself included."""
        return range(seat % self.sides, self.seats, self.sides)

    def opponents_of(self, seat: int) -> list[int]:
        """In the order of play."""
        return [each for each in self.round_after(seat) if each not in self.side_of(seat)]

    def with_score(self, scores: tuple[int, ...], seat: int, score: int) -> tuple[int, ...]:
        changed = list(scores)
        for partner in self.side_of(seat):
            changed[partner] = score
        return tuple(changed)


TWO_HANDED = Variant()
VARIANTS = {
    "three_handed": Variant(seats=3, sides=3, dealt=5, thrown=1),
    "partners": Variant(seats=4, sides=2, dealt=5, thrown=1),
    "five_card": Variant(dealt=5, target=61, head_start=3, has_one_count=True),
}
MOST_SEATS = max(variant.seats for variant in VARIANTS.values())


def variant_named(name: str | None) -> Variant:
    """The standard game has no name."""
    return VARIANTS[name] if name else TWO_HANDED
