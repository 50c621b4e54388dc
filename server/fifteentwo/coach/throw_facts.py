"""What can be said for one discard against another, from the six cards alone."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

from fifteentwo.coach.options import Fact, Score, Trait
from fifteentwo.rules.cards import RANKS, Card, Cards, count_of, is_jack, rank_of, suit_of, value_of, without
from fifteentwo.rules.scoring import score_ranks

LOW = 4  # A card of this value or less cannot be made fifteen when led, and often fits under 31.
_MOST_RANKS = 4  # to list in one sentence
_POOR_CRIB = 4.5  # mean points: a little under the average crib
_FEW_STARTERS, _MANY_STARTERS = 2, 10  # of the 46


class Split(NamedTuple):
    thrown: Cards
    kept: Cards
    by_starter: Mapping[Card, int]  # the hand's points with each card that may be cut
    crib: float  # mean points
    pegs: float
    concedes: float  # what the other player pegs

    def reaching(self, points: int) -> int:
        return sum(each >= points for each in self.by_starter.values())


def hand_merits(best: Split, need: int) -> Iterator[Fact]:
    """What it keeps, and then what a starter may add."""
    scores = _scores_in(best.kept)
    if scores:
        yield Fact("keeps", best.thrown, points=_total(scores), scores=scores)
    if best.reaching(need):
        yield Fact("reaches", best.thrown, points=need, number=best.reaching(need))
    elif (helpful := _best_ranks(best.by_starter))[1] > _total(scores):
        yield Fact("improves", best.thrown, ranks=helpful[0], points=helpful[1], other=_total(scores))


def crib_merit(best: Split, is_dealer: bool) -> Fact | None:
    good, poor = _good_traits(best.thrown), _poor_traits(best.thrown)
    if is_dealer:
        return Fact("feeds", best.thrown, trait=good[0]) if good and good[0] in _STRONG else None
    is_poor = poor and not _STRONG & {*good} and best.crib <= _POOR_CRIB
    return Fact("starves", best.thrown, trait=poor[-1]) if is_poor else None


def about_the_hand(best: Split, worse: Split, need: int) -> Iterator[Fact]:
    """The most telling first."""

    def reaches(points: int) -> Fact:
        number, other = best.reaching(points), worse.reaching(points)
        return Fact(
            "reaches",
            best.thrown,
            worse.thrown,
            points,
            number,
            other,
            trait="needed" if points == need else None,
        )

    more_that_finish = best.reaching(need) - worse.reaching(need)
    if more_that_finish > _MANY_STARTERS:
        yield reaches(need)
    ours, theirs = _scores_in(best.kept), _scores_in(worse.kept)
    if _total(ours) > _total(theirs):
        lost = _lacking(ours, theirs)
        yield Fact("breaks", worse.thrown, best.thrown, _total(theirs), other=_total(ours), scores=lost)
    if _FEW_STARTERS < more_that_finish <= _MANY_STARTERS:
        yield reaches(need)
    gaps = {starter: points - worse.by_starter[starter] for starter, points in best.by_starter.items()}
    ranks, gap = _best_ranks(gaps)
    if sum(gaps.values()) > 0 and gap > 1:
        yield Fact("starters", best.thrown, worse.thrown, gap, ranks=ranks)
    if sum(gaps.values()) > 0 and sum(map(is_jack, best.kept)) > sum(map(is_jack, worse.kept)):
        yield Fact("nobs", best.thrown)
    telling = max({*best.by_starter.values()}, key=lambda at: (best.reaching(at) - worse.reaching(at), at))
    if best.reaching(telling) > worse.reaching(telling):
        yield reaches(telling)


def about_the_crib(best: Split, worse: Split, is_dealer: bool) -> Iterator[Fact]:
    rich, poor = (best, worse) if is_dealer else (worse, best)
    if rich.crib <= poor.crib:
        return
    points = round(rich.crib - poor.crib)
    good = [trait for trait in _good_traits(rich.thrown) if trait not in _good_traits(poor.thrown)]
    bad = [trait for trait in _poor_traits(poor.thrown) if trait not in _poor_traits(rich.thrown)]
    # Where both have the same traits, one still has them more: two fives are a better pair than two kings.
    trait = next(iter(good or _good_traits(rich.thrown)), None)
    if not is_dealer and bad and trait not in _STRONG:
        yield Fact("starves", best.thrown, worse.thrown, points, trait=bad[0])
    else:
        yield Fact("feeds" if is_dealer else "gives", rich.thrown, poor.thrown, points, trait=trait)


def about_the_play(best: Split, worse: Split, is_dealer: bool) -> Iterator[Fact]:
    if is_dealer and (number := _leads_covered(best)) > (other := _leads_covered(worse)) + 2:
        yield Fact("covers", best.thrown, worse.thrown, number=number, other=other)
    if len(low := _low_cards(best.kept)) > len(_low_cards(worse.kept)):
        yield Fact("low_cards", best.thrown, next=low)
    if not is_dealer and (lead := _safest_lead(best))[0] + 2 < (other := _safest_lead(worse)[0]):
        yield Fact("safe_lead", best.thrown, worse.thrown, number=lead[0], other=other, ranks=lead[1])
    if len(close := _close_pairs(best.kept)) > len(_close_pairs(worse.kept)):
        broken = next(two for two in close if not {*two} <= {*worse.kept})
        yield Fact("close_cards", best.thrown, next=broken)
    if (five := _adding_to_five(best.kept)) and not _adding_to_five(worse.kept):
        yield Fact("adds_to_five", best.thrown, next=five)
    more, less = best.pegs - worse.pegs, worse.concedes - best.concedes
    if max(more, less) > 0:
        kept, instead = without(best.kept, worse.kept), without(worse.kept, best.kept)
        yield Fact("pegs_more" if more > less else "yields_less", best.thrown, instead, next=kept)


_STRONG: set[Trait] = {"fives", "pair", "fifteen", "five", "makes_five", "run"}


def _good_traits(thrown: Cards) -> list[Trait]:
    """What makes two cards score in a crib, the strongest first."""
    one, two = thrown
    holds: dict[Trait, bool] = {
        "fives": one[0] == two[0] == "5",
        "fifteen": count_of(thrown) == 15,
        "five": "5" in (one[0], two[0]),
        "pair": one[0] == two[0],
        "makes_five": count_of(thrown) == 5,
        "run": 1 <= abs(rank_of(one) - rank_of(two)) <= 2,
        "jack": is_jack(one) or is_jack(two),
        "middle": all(2 <= rank_of(card) <= 9 for card in thrown),
        "suited": suit_of(one) == suit_of(two),
    }
    return [trait for trait, is_so in holds.items() if is_so]


def _poor_traits(thrown: Cards) -> list[Trait]:
    one, two = thrown
    holds: dict[Trait, bool] = {
        "edge": any(card[0] in "AQK" for card in thrown),
        "apart": abs(rank_of(one) - rank_of(two)) > 2 and count_of(thrown) not in (5, 15),
    }
    return [trait for trait, is_so in holds.items() if is_so]


@cache
def _scores_by_rank(ranks: str) -> tuple[Score, ...]:
    items = score_ranks(tuple(rank + "S" for rank in ranks))
    scores = [(item.kind, item.points) for item in items if item.kind != "pair"]
    scores += [("pair", alike * (alike - 1)) for alike in Counter(ranks).values() if alike > 1]
    return tuple(Score(*score, times) for score, times in Counter(scores).items())


def _scores_in(kept: Cards) -> tuple[Score, ...]:
    """Before the starter. Three of a kind is one score, and not three pairs."""
    is_flush = len({suit_of(card) for card in kept}) == 1
    return _scores_by_rank(_ranks_of(kept)) + (Score("flush", len(kept)),) * is_flush


def _lacking(scores: tuple[Score, ...], others: tuple[Score, ...]) -> tuple[Score, ...]:
    """Those of `scores` that `others` do not match, in each kind that is worth less there."""

    def worth(kind: str, among: tuple[Score, ...]) -> int:
        return sum(it.points * it.times for it in among if it.kind == kind)

    held = {(it.kind, it.points): it.times for it in others}
    left = [it._replace(times=it.times - held.get((it.kind, it.points), 0)) for it in scores]
    return tuple(it for it in left if it.times > 0 and worth(it.kind, scores) > worth(it.kind, others))


def _total(scores: tuple[Score, ...]) -> int:
    return sum(score.points * score.times for score in scores)


def _best_ranks(by_starter: Mapping[Card, int]) -> tuple[str, int]:
    """The few ranks that bring most in any suit, and the least that one of them brings."""
    sure: dict[str, int] = {}
    for starter, points in by_starter.items():
        sure[starter[0]] = min(points, sure.get(starter[0], points))
    best = sorted(sure, key=lambda rank: -sure[rank])[:_MOST_RANKS]
    ranks = [rank for rank in best if sure[rank] >= min(sure[best[0]], max(sure[best[0]] - 2, 2))]
    return "".join(sorted(ranks, key=RANKS.index)), sure[ranks[-1]]


def _scores_on(lead: Card, card: Card) -> bool:
    return lead[0] == card[0] or value_of(lead) + value_of(card) == 15


def _leads_covered(split: Split) -> int:
    return sum(any(_scores_on(lead, card) for card in split.kept) for lead in split.by_starter)


def _safest_lead(split: Split) -> tuple[int, str]:
    """How many unseen cards score on it, and its rank."""
    return min((sum(_scores_on(lead, card) for card in split.by_starter), lead[0]) for lead in split.kept)


def _low_cards(kept: Cards) -> Cards:
    return tuple(card for card in kept if value_of(card) <= LOW)


def _adding_to_five(kept: Cards) -> Cards:
    return next((two for two in combinations(kept, 2) if count_of(two) == 5), ())


def _close_pairs(kept: Cards) -> list[tuple[Card, Card]]:
    return [(one, two) for one, two in combinations(kept, 2) if abs(rank_of(one) - rank_of(two)) <= 1]


def _ranks_of(cards: Cards) -> str:
    return "".join(sorted((card[0] for card in cards), key=RANKS.index))
