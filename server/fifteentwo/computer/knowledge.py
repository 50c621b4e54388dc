"""What one seat knows, gathered from its own view of the events."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from fifteentwo.rules import events as ev
from fifteentwo.rules.cards import Card, Cards, without
from fifteentwo.rules.game import other
from fifteentwo.rules.house import HouseRules
from fifteentwo.rules.variant import GAME_HOLE, TWO_HANDED, Variant, variant_named
from fifteentwo.rules.view import DealtSeen, DiscardedSeen, Seen


class Laid(NamedTuple):
    seat: int
    card: Card
    makes: int  # the count, with this card


_shared_laid = cache(Laid)  # There are few different ones, and thousands of tables may remember them.


@dataclass(slots=True)
class Knowledge:
    seat: int
    target: int = GAME_HOLE
    scores: tuple[int, ...] = (0, 0)  # by seat
    dealer: int = 0
    hand: Cards = ()  # not yet thrown or laid
    thrown: Cards = ()
    starter: Card | None = None
    laid: tuple[Laid, ...] = ()  # by every seat, in this deal
    earlier_plays: tuple[tuple[Laid, ...], ...] = ()  # what was laid in each earlier deal
    pile: Cards = ()  # laid since the count was 0
    to_lay: int | None = None  # the seat whose card is awaited
    turn: ev.Turn | None = None  # the open turn, while it awaits this seat
    game_over: bool = False
    variant: Variant = TWO_HANDED

    @property
    def is_dealer(self) -> bool:
        return self.seat == self.dealer

    @property
    def needs(self) -> tuple[int, int]:
        """The points that this seat still needs to win, and that the other of two does."""
        return self.target - self.scores[self.seat], self.target - self.scores[other(self.seat)]

    def laid_by(self, seat: int) -> Cards:
        return tuple(laid.card for laid in self.laid if laid.seat == seat)

    def learn_all(self, events: Iterable[Seen]) -> None:
        for event in events:
            self.learn(event)

    def learn(self, event: Seen) -> None:
        """Events of any other type teach it nothing."""
        match event:
            case ev.Turn():
                self.turn = event if self.seat in event.seats else None
                self.to_lay = event.seats[0] if event.action == "play" else None
            case ev.CardPlayed():
                self.laid += (_shared_laid(event.seat, event.card, event.count),)
                self.pile, self.to_lay = (*self.pile, event.card), None
                if event.seat == self.seat:
                    self._answered_with((event.card,))
            case ev.PegsMoved():
                self.scores = self.variant.with_score(self.scores, event.seat, event.end)
            case ev.CountReset():
                self.pile = ()
            case DealtSeen():
                self.earlier_plays += (self.laid,) if self.laid else ()
                self.dealer, self.hand = event.dealer, event.cards or ()
                self.thrown, self.starter, self.laid, self.pile = (), None, (), ()
            case DiscardedSeen() if event.seat == self.seat:
                self.thrown = event.cards or ()
                self._answered_with(self.thrown)
            case ev.StarterCut():
                self.starter = event.card
            case ev.TableOpened():
                rules = HouseRules(**event.rules)
                self.target, self.variant = rules.game_hole, variant_named(rules.variant)
                self.scores = (0,) * self.variant.seats
            case ev.GameWon() | ev.TableClosed():
                self.turn, self.game_over = None, True

    def _answered_with(self, cards: Cards) -> None:
        self.hand, self.turn = without(self.hand, cards), None
