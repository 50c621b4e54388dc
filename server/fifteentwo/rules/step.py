"""One move's worth of events, and the rule that cuts across all others: the game hole ends it all at once."""

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from fifteentwo.rules import events as ev
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.clock import due_after
from fifteentwo.rules.game import Game, apply
from fifteentwo.rules.scoring import Items, total


class GameHoleReached(Exception):
    """Unwinds whatever was being scored, so that no rule has to ask whether the game is still on."""


class Step:
    """The events that a move has caused so far, and the game before and after them."""

    def __init__(self, game: Game, now: int) -> None:
        self.before = self.game = game
        self.events: list[ev.Event] = []
        self._now = now

    def add(self, event: ev.Event) -> None:
        event = replace(event, seq=self.game.seq + 1, at=self._now)
        self.events.append(event)
        self.game = apply(self.game, event)

    def ask(self, action: ev.Action, seats: tuple[int, ...], playable: Cards | UnsetType = UNSET) -> None:
        due = due_after(self.events, self.game, action, self._now) if self.game.rules.clock else UNSET
        self.add(ev.Turn(action, seats, playable, due))

    def peg(self, seat: int, source: ev.Source, items: Items) -> None:
        if not items:
            return
        rules, start, points = self.game.rules, self.game.scores[seat], total(items)
        game_hole = rules.game_hole
        end = min(start + points, game_hole)
        self.add(ev.PegsMoved(seat, source, items, points, start, end))
        if end == game_hole:
            runner_up = self.game.best_opponent_of(seat)
            self.win(seat, f"reached_{end}", rules.skunk(self.game.scores[runner_up]))
            raise GameHoleReached

    def win(self, seat: int, reason: str, skunk: int = 0) -> None:
        self.add(ev.GameWon(seat, self.game.scores, reason, skunk, self.game.secret))
