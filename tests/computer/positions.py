"""What a seat knows in a chosen position, learnt from its view of real events."""

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.events import Turn
from fifteentwo.rules.view import view
from tests.support.games import at_the_play, cards


def knowledge_of(log, seat, **fields):
    knows = Knowledge(seat, **fields)
    for event in log:
        knows.learn(view(event, seat))
    return knows


def to_discard(hand, *, dealer, **fields):
    """Seat 0 holds these six cards."""
    turn = Turn("discard", (0, 1), seq=7)
    return Knowledge(0, dealer=0 if dealer else 1, hand=cards(hand), turn=turn, **fields)


def in_play(pone, dealer, laid="", *, starter="2S", crib="2C 2D 3C 3D", scores=(0, 0), seat=None, **fields):
    """Seat 0 is pone. Gives the knowledge of `seat`, or else of the seat that is to lay a card."""
    sitting = at_the_play(pone, dealer, starter, crib, scores)
    if laid:
        sitting.lay(laid)
    seat = sitting.game.awaited[0] if seat is None else seat
    held, thrown = cards((pone, dealer)[seat]), cards(crib)[2 * seat :][:2]
    knows = Knowledge(seat, scores=scores, dealer=1, hand=held, thrown=thrown, starter=starter, **fields)
    knows.learn(Turn("play", (0,), seq=1))
    for event in sitting.events:
        knows.learn(view(event, seat))
    return knows


def at_each_turn(log):
    """The knowledge of each seat that a turn awaits, through a whole game. It changes as the game goes on."""
    seats = [Knowledge(0), Knowledge(1)]
    for event in log:
        for knows in seats:
            knows.learn(view(event, knows.seat))
        if isinstance(event, Turn) and event.action in ("discard", "play"):
            yield from (seats[seat] for seat in event.seats)
