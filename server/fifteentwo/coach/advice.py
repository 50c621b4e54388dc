"""What each legal move is worth."""

from msgspec import UNSET, Struct, UnsetType

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import Cards


class Option(Struct, frozen=True):
    cards: Cards  # two to throw, or one to lay
    chance: float  # of winning the game
    play: float  # mean points pegged from here on, less the other player's
    hand: float | UnsetType = UNSET  # for a discard: mean points
    crib: float | UnsetType = UNSET
    points: int | UnsetType = UNSET  # for a card: what it scores at once


def advise(knows: Knowledge) -> list[Option]:
    """Best first. The imports are here since they need numpy, which a server leaves to its worker."""
    from fifteentwo.computer.expert.discards import value_discards
    from fifteentwo.computer.expert.plays import value_cards

    if knows.starter is None:
        return [Option(it.thrown, it.chance, it.play, it.hand, it.crib) for it in value_discards(knows)]
    return [Option((it.card,), it.chance, it.play, points=it.points) for it in value_cards(knows)]


def holding(cards: Cards, *, is_dealer: bool, scores: tuple[int, int]) -> Knowledge:
    """What a player knows who has just been dealt these six cards. Their own score is the first."""
    return Knowledge(seat=0, dealer=0 if is_dealer else 1, hand=cards, scores=scores)
