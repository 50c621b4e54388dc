"""What can be said for one card against another, by looking a reply and an answer ahead.

It sees only the player's own cards and those on the table. Chances only choose among the facts.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import combinations, pairwise

from fifteentwo.coach.options import Fact, Kind, Reply, Score, Trait
from fifteentwo.coach.throw_facts import LOW
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import DECK, Card, Cards, count_of, rank_of, value_of, without
from fifteentwo.rules.game import other
from fifteentwo.rules.scoring import MAX_COUNT, playable, score_play

_HELD = 4  # cards, at the start of the play
_LEAST_GAIN = 0.05  # points, for a fact to be worth telling
_FEW = 7  # unseen cards
_WINNING = 30  # points that a reply is taken to be worth if it wins the game

Scores = tuple[Score, ...]
Weighed = tuple[float, Fact]  # roughly what it gains, in points


class Outlook:
    """The play as it would stand after one card."""

    def __init__(self, knows: Knowledge, card: Card, chance_of: Callable[[str], float]) -> None:
        self.chance_of = chance_of  # that they hold a card of one of some ranks
        self.card, self.left = card, without(knows.hand, (card,))
        self.scores = _scores_of((*knows.pile, card))
        self.pile = (*knows.pile, card)
        self.they_need = knows.needs[1]
        self.their_cards = _HELD - len(knows.laid_by(other(knows.seat)))
        self.unseen = _they_may_hold(knows) if self.their_cards else Counter()
        # By rank, what each card that would fit scores.
        self.replies = {
            rank: _scores_of((*self.pile, rank + "S"))
            for rank in self.unseen
            if playable((rank + "S",), self.pile)
        }

    @cached_property
    def chance_of_go(self) -> float:
        return 1 - self.chance_of("".join(self.replies))

    @cached_property
    def fitting(self) -> int:
        return sum(self.unseen[rank] for rank in self.replies)

    @cached_property
    def scoring_ranks(self) -> str:
        return "".join(rank for rank, scores in self.replies.items() if scores)

    @cached_property
    def scoring(self) -> int:
        return sum(self.unseen[rank] for rank in self.scoring_ranks)

    @cached_property
    def most_conceded(self) -> int:
        return max(map(_total, self.replies.values()), default=0)

    @cached_property
    def winning_ranks(self) -> str:
        return "".join(rank for rank, scores in self.replies.items() if _total(scores) >= self.they_need)

    @cached_property
    def risk(self) -> float:
        """The mean points of their reply."""
        return sum(
            self.chance_of(rank) * (_WINNING if rank in self.winning_ranks else _total(scores))
            for rank, scores in self.replies.items()
        )

    def best_next(self, pile: Cards) -> tuple[Cards, Scores]:
        """My best card on that pile, if any fits."""
        choices = [((card,), _scores_of((*pile, card))) for card in playable(self.left, pile)]
        return max(choices, key=lambda choice: _total(choice[1]), default=((), ()))

    @cached_property
    def answers(self) -> dict[str, tuple[Cards, Scores]]:
        """By the rank of each reply that the game would outlast."""
        ranks = [rank for rank in self.replies if rank not in self.winning_ranks]
        return {rank: self.best_next((*self.pile, rank + "S")) for rank in ranks}


def scored_at_once(best: Outlook, need: int) -> Fact | None:
    kind: Kind = "wins" if _total(best.scores) >= need else "scores"
    return Fact(kind, (best.card,), scores=best.scores) if best.scores else None


def safety(best: Outlook) -> Fact | None:
    """If few replies can score on it, or none."""
    is_safe = best.fitting > 0 and best.scoring <= _FEW
    return Fact("safe", (best.card,), number=best.scoring) if is_safe else None


def compare_cards(best: Outlook, worse: Outlook, need: int) -> list[Fact]:
    """Each fact favours `best`. The one that gains most is first, and trifles beside it are left out."""
    at_once, gain = scored_at_once(best, need), _total(best.scores) - _total(worse.scores)
    if at_once and at_once.kind == "wins" and _total(worse.scores) < need:
        return [at_once]
    weighed: list[Weighed] = [(gain, at_once)] if at_once else []
    for facts in (_replies, _answers, _follows, _go, _last_word):
        weighed += facts(best, worse)
    weighed = sorted((each for each in weighed if each[0] >= _LEAST_GAIN), key=lambda each: -each[0])
    return [fact for gain, fact in weighed if gain >= weighed[0][0] / 3]


def _replies(best: Outlook, worse: Outlook) -> Iterator[Weighed]:
    is_likelier = worse.chance_of(worse.scoring_ranks) > best.chance_of(best.scoring_ranks)
    trait: Trait
    if is_likelier and worse.scoring > best.scoring:
        trait = "more"
    elif worse.most_conceded > best.most_conceded:
        trait = "larger"
    elif is_likelier:
        trait = "likelier"
    else:
        return
    groups: dict[Scores, str] = {}
    for rank, scores in worse.replies.items():
        if scores:
            groups[scores] = groups.get(scores, "") + rank
    replies = sorted(
        (Reply(ranks, scores) for scores, ranks in groups.items()), key=lambda it: -_total(it.scores)
    )
    yield (
        worse.risk - best.risk,
        Fact(
            "replies",
            (worse.card,),
            (best.card,),
            number=worse.scoring,
            other=best.scoring,
            points=worse.they_need if worse.winning_ranks == worse.scoring_ranks else 0,
            ranks=worse.winning_ranks,
            trait=trait,
            replies=tuple(replies),
        ),
    )


def _answers(best: Outlook, worse: Outlook) -> Iterator[Weighed]:
    ours, theirs = best.answers, worse.answers
    groups: dict[tuple[Cards, Scores], str] = {}
    for rank, answer in ours.items():
        points = _total(answer[1])
        # An answer is no reason if the reply scores more, or the other card allows as good a one.
        if points >= _total(best.replies[rank]) and points > _total(theirs.get(rank, ((), ()))[1]):
            groups[answer] = groups.get(answer, "") + rank
    if groups:
        (then, scores), ranks = max(groups.items(), key=lambda it: best.chance_of(it[1]) * _total(it[0][1]))
        gain = _worth_of_answers(best, ours) - _worth_of_answers(worse, theirs)
        yield gain / 2, Fact("answer", (best.card,), ranks=ranks, next=then, scores=scores)


def _worth_of_answers(outlook: Outlook, answers: dict[str, tuple[Cards, Scores]]) -> float:
    return sum(outlook.chance_of(rank) * _total(scores) for rank, (_, scores) in answers.items())


def _follows(best: Outlook, worse: Outlook) -> Iterator[Weighed]:
    (then, scores), (_, others) = best.best_next(best.pile), worse.best_next(worse.pile)
    gain = best.chance_of_go * _total(scores) - worse.chance_of_go * _total(others)
    yield gain, Fact("follows", (best.card,), number=best.fitting, next=then, scores=scores)


def _go(best: Outlook, worse: Outlook) -> Iterator[Weighed]:
    count = count_of(best.pile)
    if count < MAX_COUNT:
        fact = Fact("go", (best.card,), (worse.card,), count, best.fitting, worse.fitting)
        yield best.chance_of_go - worse.chance_of_go, fact


def _last_word(best: Outlook, worse: Outlook) -> Iterator[Weighed]:
    """The replies that would shut out my next card after one move, and not after the other."""
    ours, theirs = best.answers, worse.answers
    ranks = "".join(
        rank for rank, (then, _) in ours.items() if then and rank in theirs and not theirs[rank][0]
    )
    if ranks:
        lowest = min(best.left, key=value_of)
        yield (
            best.chance_of(ranks) / 2,
            Fact("last_word", (best.card,), (worse.card,), ranks=ranks, next=(lowest,)),
        )


def kept_for_later(best: Outlook, worse: Outlook) -> Iterator[Fact]:
    """With nothing to choose on this count, what matters is the card that stays in the hand."""
    laid, kept = best.card, worse.card
    if best.their_cards and count_of(best.pile) > 15 and _open_to(laid, best) > _open_to(kept, best) + 4:
        yield Fact("spares", (laid,), next=(kept,), number=_open_to(laid, best), other=_open_to(kept, best))
    if len(partners := _partners(best.left)) > len(_partners(worse.left)):
        yield Fact("together", (laid,), next=next(two for two in partners if kept in two))
    elif len(alike := _of_rank(kept, best.left)) > len(_of_rank(laid, worse.left)):
        yield Fact("together", (laid,), next=alike)
    if value_of(kept) < min(LOW + 1, *map(value_of, worse.left)):
        yield Fact("saves", (laid,), next=(kept,))


def _open_to(lead: Card, outlook: Outlook) -> int:
    return sum(number for rank, number in outlook.unseen.items() if _scores_of((lead, rank + "S")))


def _partners(cards: Cards) -> list[Cards]:
    """Two that are a pair, or with one of theirs could be a run."""
    return [two for two in combinations(cards, 2) if abs(rank_of(two[0]) - rank_of(two[1])) <= 2]


def _of_rank(card: Card, cards: Cards) -> Cards:
    return tuple(each for each in cards if each[0] == card[0])


def _they_may_hold(knows: Knowledge) -> Counter[str]:
    """The unseen cards by rank, but for those that a go has shown them to lack."""
    room = 0
    # A card of mine stands in for the move that is awaited.
    turns = [(laid.seat, laid.makes - value_of(laid.card), laid.makes) for laid in knows.laid]
    for (seat, _, makes), (next_seat, onto, _) in pairwise([*turns, (knows.seat, count_of(knows.pile), 0)]):
        if onto == 0 or seat == next_seat == knows.seat:
            room = max(room, MAX_COUNT - makes)
    seen = (*knows.hand, *knows.thrown, knows.starter or "", *(laid.card for laid in knows.laid))
    return Counter(card[0] for card in without(DECK, seen) if value_of(card) > room)


def _scores_of(pile: Cards) -> Scores:
    return _scores_by_rank("".join(card[0] for card in pile))


@lru_cache(maxsize=4096)
def _scores_by_rank(ranks: str) -> Scores:
    return tuple(Score(item.kind, item.points) for item in score_play(tuple(rank + "S" for rank in ranks)))


def _total(scores: Scores) -> int:
    return sum(score.points for score in scores)
