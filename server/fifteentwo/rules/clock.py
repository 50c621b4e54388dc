"""The clock on each turn: when a turn is due, who is then late, and what is played for them."""

from collections.abc import Sequence

from fifteentwo.rules import events as ev
from fifteentwo.rules import moves
from fifteentwo.rules.game import Game
from fifteentwo.rules.scoring import score_show, total

TIME_OUTS_TO_LOSE = 3  # by one seat, in one game
_CLOCKS_TO_ARRIVE = 5  # at a tournament's table
_MOST_TO_WATCH_MS = 20_000

# A little more than the page takes to show each event, at its normal speed.
_TO_WATCH_MS: dict[type[ev.Event], int] = {
    ev.GameStarted: 1200,
    ev.Dealt: 1000,
    ev.Discarded: 300,
    ev.StarterCut: 1000,
    ev.CardPlayed: 700,
    ev.Go: 700,
    ev.CountReset: 1000,
    ev.HandLaid: 800,
    ev.HandShown: 1300,
    ev.PegsMoved: 800,
}
_TO_CALL_AN_ITEM_MS = 550


def due_bounds(game: Game, action: ev.Action, at: int) -> tuple[int, int]:
    """The earliest and the latest that a turn which opens at that time may be due."""
    clock_ms = 1000 * game.rules.clock
    if game.tournament and action == "shuffle":
        return (due := at + _CLOCKS_TO_ARRIVE * clock_ms), due
    return at + clock_ms, at + clock_ms + min(clock_ms, _MOST_TO_WATCH_MS)


def due_after(events: Sequence[ev.Event], game: Game, action: ev.Action, at: int) -> int:
    """The clock starts once there has been time to watch the events that lead to the turn."""
    earliest, latest = due_bounds(game, action, at)
    return min(earliest + sum(map(_time_to_watch, events)), latest)


def awaited_people(game: Game) -> list[int]:
    """In the order of play, from the dealer's left."""
    in_order = game.variant.round_after(game.deal.dealer)
    return [seat for seat in in_order if seat in game.awaited and seat in game.humans]


def plain_move(game: Game, seat: int) -> moves.Discard | moves.Play | moves.Count:
    """The first cards as dealt. Their order is chance, so this has no skill and gives nothing away."""
    assert game.turn
    if game.turn.action == "discard":
        return moves.Discard(game.turn.seq, game.deal.held[seat][: game.variant.thrown])
    if game.turn.playable:
        return moves.Play(game.turn.seq, game.turn.playable[0])
    return moves.Count(game.turn.seq, true_count(game))


def true_count(game: Game) -> int:
    _, is_crib, cards = game.deal.next_to_show
    return total(score_show(cards, game.deal.starter, crib=is_crib))


def _time_to_watch(event: ev.Event) -> int:
    items = len(event.items) if isinstance(event, ev.HandShown) else 0
    return _TO_WATCH_MS.get(type(event), 0) + items * _TO_CALL_AN_ITEM_MS
