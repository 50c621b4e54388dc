"""What each legal move is worth."""

from fifteentwo.coach.options import Option
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.variant import GAME_HOLE

NOTICEABLE = 0.05  # points


def advise(knows: Knowledge) -> list[Option]:
    """Best first. The import is here since it needs numpy, which a server leaves to its worker."""
    from fifteentwo.coach.ranking import rank_cards, rank_throws

    return rank_throws(knows) if knows.starter is None else rank_cards(knows)


def chances_of(knows: Knowledge) -> dict[Cards, float]:
    """The chance of winning after each move, best first. It is quicker than `advise`, having no reasons."""
    from fifteentwo.computer.expert.discards import value_discards
    from fifteentwo.computer.expert.plays import value_cards

    if knows.starter is None:
        return {value.thrown: value.chance for value in value_discards(knows)}
    return {(value.card,): value.chance for value in value_cards(knows)}


def holding(cards: Cards, *, is_dealer: bool, scores: tuple[int, int], target: int = GAME_HOLE) -> Knowledge:
    """What a player knows who has just been dealt these six cards. Their own score is the first."""
    return Knowledge(seat=0, target=target, dealer=0 if is_dealer else 1, hand=cards, scores=scores)
