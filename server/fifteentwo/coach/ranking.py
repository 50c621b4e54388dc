"""Puts the expert's values in order for a person, and finds what still matters near the end of a game."""

from collections.abc import Sequence

import numpy as np
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from fifteentwo.coach.explaining import Parts, Race, Throw, explain_cards, explain_throws
from fifteentwo.coach.options import Option, Reason
from fifteentwo.coach.throw_facts import Split
from fifteentwo.computer.expert import forecast, show
from fifteentwo.computer.expert.discards import Prospects, prospects_of
from fifteentwo.computer.expert.hands import Floats
from fifteentwo.computer.expert.plays import CardValue, value_cards
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import DECK, Cards, without

_DECIDED = 0.01  # A game is decided once the best move's chance is this close to 0 or 1.
_LEVEL = 0.001  # Moves this close to the best are then ranked by points.
_NEAR_THE_END = 35  # Until a player needs this few, every count of the deal is all but sure to be reached.
_CAN_MATTER = 0.05  # the least chance of being reached, for a count's points to be worth anything

_PARTS: tuple[Reason, ...] = ("hand", "crib", "play")


def rank_cards(knows: Knowledge) -> list[Option]:
    values: dict[Cards, CardValue] = {(it.card,): it for it in value_cards(knows)}
    options = [Option(cards, it.chance, it.play, it.worth, points=it.points) for cards, it in values.items()]
    races = {cards: Race(it.pegs_out, it.is_pegged_out) for cards, it in values.items()}
    winning = [option for option in options if values[option.cards].points >= knows.needs[0]]
    if winning:
        rest = [replace(option, reason="wins") for option in options if option not in winning]
        # The game ends there, so no move is worth more than another.
        return explain_cards(knows, [replace(option, worth=0.0) for option in winning + rest], races)
    best, *others = _in_order(options)
    others = [
        replace(it, reason=_race_reason(best, it, np.subtract(races[best.cards], races[it.cards])))
        for it in others
    ]
    return explain_cards(knows, [best, *others], races)


def rank_throws(knows: Knowledge) -> list[Option]:
    prospects = prospects_of(knows)
    values = prospects.values()
    rows: dict[Cards, int] = {thrown: row for row, thrown in enumerate(prospects.throws)}
    reached = _chance_of_each_count(prospects, rows[values[0].thrown])
    parts = _points_that_matter(prospects, reached)
    best, *others = _in_order(
        [
            Option(
                it.thrown, it.chance, it.play, round(float(parts[rows[it.thrown]].sum()), 6), it.hand, it.crib
            )
            for it in values
        ]
    )
    first, races = rows[best.cards], _races(prospects)
    gains = parts[first] - parts
    if min(knows.needs) <= _NEAR_THE_END:
        chance_lost = _chance_lost_by_part(prospects, first)
        for row in [rows[it.cards] for it in others if not _is_level(best, it)]:
            gains[row] = chance_lost[row]

        def reason(option: Option) -> Reason:
            row = rows[option.cards]
            part, race = _PARTS[np.argmax(gains[row])], _race_reason(best, option, races[first] - races[row])
            return race if part == "play" and race is not UNSET else part

        others = [replace(option, reason=reason(option)) for option in others]

    throws: dict[Cards, Throw] = {
        it.thrown: Throw(
            _split(prospects, knows, rows[it.thrown], it.crib),
            Parts(*gains[rows[it.thrown]].tolist()),
            Race(*races[rows[it.thrown]].tolist()),
        )
        for it in values
    }
    return explain_throws(knows, [best, *others], throws, Parts(*reached.tolist()))


def _split(prospects: Prospects, knows: Knowledge, row: int, crib: float) -> Split:
    thrown, points = prospects.throws[row], prospects.counts.my_hand[row].tolist()
    by_starter = dict(zip(prospects.starters, points, strict=True))
    pegging = prospects.pegging[row] / prospects.pegging[row].sum()
    pegs, concedes = (float(pegging.sum(axis=axis) @ np.arange(len(pegging))) for axis in (1, 0))
    return Split(
        thrown,
        without(sorted(knows.hand + knows.thrown, key=DECK.index), thrown),
        by_starter,
        crib,
        pegs,
        concedes,
    )


def _is_level(best: Option, option: Option) -> bool:
    """Whether the game is decided, and only points can tell the two apart."""
    return not _DECIDED <= best.chance <= 1 - _DECIDED and best.chance - option.chance <= _LEVEL


def _in_order(by_chance: Sequence[Option]) -> list[Option]:
    level = [it for it in by_chance if _is_level(by_chance[0], it)]
    return sorted(level, key=lambda it: -it.worth) + list(by_chance[len(level) :])


def _race_reason(best: Option, option: Option, gain: Floats) -> Reason | UnsetType:
    """`gain` is the best move's, in the chance of pegging out and in the other player's."""
    pegs_out, holds_off = np.round([gain[0], -gain[1]], 4)
    lead = best.chance - option.chance
    if lead <= 0 or _is_level(best, option) or max(pegs_out, holds_off) < max(lead / 2, _LEVEL):
        return UNSET
    return "pegs_out" if pegs_out >= holds_off else "holds_off"


def _races(prospects: Prospects) -> Floats:
    """[throw, 2]: the chance of pegging out, and that the other player does."""
    pegging = prospects.pegging / prospects.pegging.sum(axis=(1, 2), keepdims=True)
    return np.tensordot(pegging, np.dstack(forecast.pegging_out(prospects.needs)), axes=2)


def _chance_of_each_count(prospects: Prospects, best: int) -> Floats:
    """[part]: that the game is still on when my hand is counted, when the crib is, and after the play."""
    (i_need, they_need), (my_hand, _, their_hand) = prospects.needs, prospects.counts
    pegged = np.arange(prospects.pegging.shape[1])
    points = np.arange(show.HAND_POINTS)
    goes_on = prospects.pegging[best] * np.outer(pegged < i_need, pegged < they_need)
    i_fall_short = (pegged[:, None] + my_hand[best] < i_need).mean(axis=1)
    they_fall_short = (pegged[:, None] + points < they_need) @ their_hand.mean(axis=0)
    reached = [
        (goes_on @ they_fall_short).sum() if prospects.is_dealer else goes_on.sum(),
        i_fall_short @ goes_on @ they_fall_short,
        goes_on.sum(),
    ]
    return np.array(reached)


def _points_that_matter(prospects: Prospects, reached: Floats) -> Floats:
    """[throw, part]: mean points for me, up to what their owner needs, in the counts that may be reached."""
    (i_need, they_need), (my_hand, crib, _) = prospects.needs, prospects.counts
    pegged = np.arange(prospects.pegging.shape[1])
    points = np.arange(show.HAND_POINTS)
    cribs = np.minimum(points, i_need) if prospects.is_dealer else -np.minimum(points, they_need)
    means = [
        np.minimum(my_hand, i_need).mean(axis=1),
        crib.mean(axis=1) @ cribs,
        np.tensordot(prospects.pegging, np.minimum(pegged, i_need)[:, None] - np.minimum(pegged, they_need)),
    ]
    matter: Floats = np.column_stack(means) * (reached >= _CAN_MATTER)
    return matter


def _chance_lost_by_part(prospects: Prospects, best: int) -> Floats:
    """[throw, part]: what the best throw would lose with that throw's hand, crib or play for its own."""
    counts, every = prospects.counts, np.full(len(prospects.throws), best)
    same_counts = counts._replace(my_hand=counts.my_hand[every], crib=counts.crib[every])
    same = prospects._replace(pegging=prospects.pegging[every], counts=same_counts)
    changed = [
        same._replace(counts=same_counts._replace(my_hand=counts.my_hand)),
        same._replace(counts=same_counts._replace(crib=counts.crib)),
        same._replace(pegging=prospects.pegging),
    ]
    chances = np.column_stack([each.chances() for each in changed])
    lost: Floats = chances[best] - chances
    return lost
