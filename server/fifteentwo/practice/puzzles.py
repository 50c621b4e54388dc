"""Finds a day's five positions, from its date alone: deal at random, and keep what has a clear answer."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct

from fifteentwo.coach.advice import advise, chances_of, holding
from fifteentwo.coach.options import Option
from fifteentwo.computer import classic
from fifteentwo.computer.knowledge import Knowledge, Laid
from fifteentwo.rules.cards import DECK, Card, Cards, count_of, rank_of, suit_of, without
from fifteentwo.rules.game import SEATS, other
from fifteentwo.rules.scoring import playable, score_play, score_ranks, total

# In chance of winning. Published experts' answers differ from the coach's by up to 0.019.
CLEAR_MARGIN = 0.03
# Near the end, the values lean on a model of the opponent that ignores the score, so more is asked.
_CLEAR_MARGIN_NEAR_THE_END, _NEAR_THE_END = 0.07, 30  # points needed
# The same ranks in other suits are as good an answer, if they come this close.
_SAME_ANSWER = 0.004
# Outside these chances, the game is too nearly decided for the move to feel as if it matters.
_STILL_OPEN = (0.15, 0.85)
# To bound the time that a day takes, the search moves to the middle of the game, where clear answers
# are commonest, and at last takes any kind of position.
_TRIES_AT_SCORE, _TRIES_FOR_KIND = 40, 160

_EARLY, _MIDDLE, _LATE = range(24, 60), range(60, 90), range(90, 116)  # my score
_WIDEST_GAP = 8  # between the scores
_ME = 0

# By the points that can be seen at once, the best move is ahead, level with a wrong one, or behind it.
Kind = Literal["plain", "subtle", "trap"]


class Wanted(NamedTuple):
    """What to look for, for one of the five."""

    seed: str
    is_discard: bool
    kind: Kind
    scores: range


class LaidCard(Struct, frozen=True):
    is_mine: bool
    card: Card


class Position(Struct, frozen=True):
    """All that the player is shown before they answer."""

    scores: tuple[int, ...]  # mine first
    target: int
    is_dealer: bool
    hand: Cards
    thrown: Cards
    starter: Card | None
    laid: list[LaidCard]
    pile: Cards
    count: int
    playable: Cards


class Puzzle(Struct, frozen=True):
    position: Position
    options: list[Option]  # best first
    best: list[Cards]  # each answer that is right


def plan_for(day: date) -> list[Wanted]:
    """Discards and plays take turns. Which are the traps changes by the day, so that nobody can tell."""
    random = Random(f"daily five {day}")
    discards: list[Kind] = ["plain", "trap", "trap" if random.random() < 0.5 else "subtle"]
    plays: list[Kind] = ["subtle", "trap" if random.random() < 0.5 else "plain"]
    random.shuffle(discards)
    random.shuffle(plays)
    kinds = [discards[0], plays[0], discards[1], plays[1], discards[2]]
    stages = [_EARLY, _MIDDLE, _MIDDLE, _LATE, _LATE]
    return [
        Wanted(f"daily five {day} {number}", number % 2 == 0, kind, scores)
        for number, (kind, scores) in enumerate(zip(kinds, stages, strict=True))
    ]


def try_deal(wanted: Wanted, tries: int) -> Puzzle | None:
    """One short job for the worker. None if this deal will not do."""
    random = Random(f"{wanted.seed} {tries}")
    mine = random.choice(wanted.scores if tries < _TRIES_AT_SCORE else _MIDDLE)
    scores = mine, min(mine + random.randint(-_WIDEST_GAP, _WIDEST_GAP), _LATE.stop)
    knows = _at_discard(random, scores) if wanted.is_discard else _in_play(random, scores)
    if knows is None:
        return None
    chances = chances_of(knows)
    best = _clearly_best(chances, is_near_the_end=min(knows.needs) <= _NEAR_THE_END)
    wrong = [move for move in chances if move not in best]
    if not best or (tries < _TRIES_FOR_KIND and _kind_of(knows, best, wrong) != wanted.kind):
        return None
    return Puzzle(_position_of(knows), advise(knows), best)


def _at_discard(random: Random, scores: tuple[int, int]) -> Knowledge:
    return holding(_in_order(random.sample(DECK, 6)), is_dealer=random.random() < 0.5, scores=scores)


def _in_play(random: Random, scores: tuple[int, int]) -> Knowledge | None:
    """`classic` throws and lays for both, until it is my turn. None if there is a go first, or no choice."""
    *dealt, starter = random.sample(DECK, 13)
    cards_laid = random.randint(1, 5)
    dealer = _ME if cards_laid % 2 else other(_ME)
    players = [
        Knowledge(seat, scores=scores, dealer=dealer, hand=_in_order(dealt[seat::2]), starter=starter)
        for seat in SEATS
    ]
    for knows in players:
        knows.thrown = classic.discard(knows, random)
        knows.hand = without(knows.hand, knows.thrown)
    player = players[other(dealer)]
    for _ in range(cards_laid):
        if not playable(player.hand, player.pile):
            return None
        card = classic.play(player, random)
        player.hand = without(player.hand, (card,))
        for knows in players:
            knows.pile += (card,)
            knows.laid += (Laid(player.seat, card, count_of(knows.pile)),)
        player = players[other(player.seat)]
    player.to_lay = _ME
    return player if len({rank_of(card) for card in playable(player.hand, player.pile)}) > 1 else None


def _clearly_best(chances: dict[Cards, float], *, is_near_the_end: bool) -> list[Cards]:
    """Nothing, unless every other move is worse by a clear margin. `chances` are best first."""
    (first, top), (least, most) = next(iter(chances.items())), _STILL_OPEN
    margin = _CLEAR_MARGIN_NEAR_THE_END if is_near_the_end else CLEAR_MARGIN
    near = [move for move, chance in chances.items() if top - chance < margin]
    is_one_answer = all(
        _ranks(move) == _ranks(first) and top - chances[move] <= _SAME_ANSWER for move in near
    )
    return near if is_one_answer and len(near) < len(chances) and least <= top <= most else []


def _kind_of(knows: Knowledge, right: Sequence[Cards], wrong: Sequence[Cards]) -> Kind:
    ours, theirs = (max(_points_in_sight(knows, move) for move in moves) for moves in (right, wrong))
    return "plain" if ours > theirs else "subtle" if ours == theirs else "trap"


def _points_in_sight(knows: Knowledge, move: Cards) -> int:
    """What a card scores at once, or what a throw keeps before the cut."""
    if knows.starter:
        return total(score_play(knows.pile + move))
    kept = without(knows.hand, move)
    is_flush = len({suit_of(card) for card in kept}) == 1
    return total(score_ranks(kept)) + (len(kept) if is_flush else 0)


def _position_of(knows: Knowledge) -> Position:
    return Position(
        scores=knows.scores,
        target=knows.target,
        is_dealer=knows.is_dealer,
        hand=knows.hand,
        thrown=knows.thrown,
        starter=knows.starter,
        laid=[LaidCard(laid.seat == _ME, laid.card) for laid in knows.laid],
        pile=knows.pile,
        count=count_of(knows.pile),
        playable=playable(knows.hand, knows.pile),
    )


def _ranks(move: Cards) -> list[int]:
    return sorted(map(rank_of, move))


def _in_order(cards: Sequence[Card]) -> Cards:
    return tuple(sorted(cards, key=DECK.index))
