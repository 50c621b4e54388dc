"""Puts a spectator's events into sentences."""

from fifteentwo.cli.notation import pretty
from fifteentwo.cli.terminal import plain
from fifteentwo.rules import events as ev
from fifteentwo.rules.variant import TWO_HANDED, Variant, variant_named
from fifteentwo.rules.view import DealtSeen, DiscardedSeen, Seen

_SKUNKS = ("", " A skunk!", " A double skunk!")
_HOW_WON = {
    "resigned": " by resignation",
    "abandoned": ", the other player having run out of time",
    "timed_out": " on time",
}
_HOW_LEFT = {"resigned": "resigns", "abandoned": "has gone", "timed_out": "loses on time"}
_GAMES = {
    "three_handed": "Three-handed cribbage.",
    "partners": "Cribbage for partners.",
    "five_card": "Five-card cribbage, to 61.",
}


class Commentator:
    _scores: tuple[int, ...]

    def __init__(self) -> None:
        self._set_up(TWO_HANDED)
        self._is_dealt = False
        self._replaced: set[int] = set()

    def describe(self, event: Seen) -> str | None:
        """None for an event that needs no remark."""
        names = self._names
        match event:
            case ev.TableOpened() if name := event.rules.get("variant"):
                self._set_up(variant_named(name))
                return _GAMES[name]
            case ev.Replaced(seat=seat):
                leaver = names[seat]
                self._replaced.add(seat)
                self._seat(seat, event.player)
                return f"{leaver} {_HOW_LEFT.get(event.reason, 'leaves')}, and {names[seat]} takes the seat."
            case ev.Seated(seat=seat):
                self._seat(seat, event.name)
                return f"{names[seat]} sits down."
            case ev.GameStarted() if event.cuts:
                return f"The cut is {' against '.join(pretty([card]) for card in event.cuts)}."
            case DealtSeen():
                self._is_dealt = True
                return f"\nDeal {event.deal}: {names[event.dealer]} deals. {self._standing()}"
            case DiscardedSeen(seat=seat):
                cards = "a card" if self._variant.thrown == 1 else "two cards"
                return f"{names[seat]} puts {cards} in the crib.{_stand_in(event)}"
            case ev.StarterCut():
                return f"The starter is {pretty([event.card])}."
            case ev.CardPlayed(seat=seat):
                return f"{names[seat]} lays {pretty([event.card])}: {event.count}.{_stand_in(event)}"
            case ev.Go(seat=seat):
                return f"{names[seat]} says go."
            case ev.Counted(seat=seat):
                return f"{names[seat]} counts {event.points}."
            case ev.TimedOut(seat=seat):
                return f"{names[seat]} runs out of time."
            case ev.Hinted(seat=seat):
                return f"{names[seat]} takes a hint."
            case ev.HandShown(seat=seat):
                what = "the crib" if event.crib else "the hand"
                return f"{names[seat]} shows {what}, {pretty(event.cards)}: {event.points}."
            case ev.PegsMoved(seat=seat):
                self._scores = self._variant.with_score(self._scores, seat, event.end)
                items = ", ".join(f"{item.kind.replace('_', ' ')} {item.points}" for item in event.items)
                holes = event.end - event.start  # fewer than the points, if the game hole is nearer
                pegged = f"{holes} of {event.points}" if holes < event.points else holes
                return f"  {names[seat]} pegs {pegged}, to {event.end} ({items})."
            case ev.GameWon() if not self._is_dealt:
                return "The game ended before the first deal, and counts for nobody."
            case ev.GameWon(seat=seat):
                how = _HOW_WON.get(event.reason, "")
                wins = "wins" if len(self._variant.side_of(seat)) == 1 else "win"
                return f"\n{self._side(seat)} {wins}{how}. {self._standing()}{_SKUNKS[event.skunk]}"
            case ev.TableClosed():
                return f"The table is closed: {event.reason}."
        return None

    def erase_names(self, names: list[str | None]) -> None:
        """For a `names` frame, in which those that have been erased are empty."""
        for seat, name in enumerate(names):
            if name == "" and seat not in self._replaced:
                self._names[seat] = f"Player {seat + 1}"

    def _set_up(self, variant: Variant) -> None:
        self._variant = variant
        self._names = [f"Player {seat + 1}" for seat in range(variant.seats)]
        self._scores = (0,) * variant.seats

    def _seat(self, seat: int, name: str) -> None:
        if any(letter.isprintable() for letter in name.replace(" ", "")):
            name = plain(name.strip())
            is_taken = any(name == self._names[other] for other in self._variant.round_after(seat)[:-1])
            self._names[seat] = f"{name} {seat + 1}" if is_taken else name

    def _side(self, seat: int) -> str:
        return " and ".join(self._names[each] for each in self._variant.side_of(seat))

    def _standing(self) -> str:
        sides = range(self._variant.sides)
        return ", ".join(f"{self._side(seat)} {self._scores[seat]}" for seat in sides) + "."


def _stand_in(event: DiscardedSeen | ev.CardPlayed) -> str:
    return f" ({event.stand_in} chose this move.)" if event.stand_in else ""
