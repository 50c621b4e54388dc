"""What a seat has made of its cards so far, for a player's history."""

from msgspec import Struct
from msgspec.structs import replace

from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.events import HandShown


class Tally(Struct, frozen=True):
    hands: int = 0
    hand_points: int = 0
    cribs: int = 0
    crib_points: int = 0
    play_points: int = 0
    best_points: int = 0
    best_cards: Cards = ()  # with the starter last

    def after_show(self, shown: HandShown, starter: Card) -> "Tally":
        if shown.crib:
            tally = replace(self, cribs=self.cribs + 1, crib_points=self.crib_points + shown.points)
        else:
            tally = replace(self, hands=self.hands + 1, hand_points=self.hand_points + shown.points)
        if shown.points > self.best_points:
            return replace(tally, best_points=shown.points, best_cards=(*shown.cards, starter))
        return tally

    def after_pegging(self, points: int) -> "Tally":
        return replace(self, play_points=self.play_points + points)
