"""Cards as a command reads and prints them."""

import os
from collections.abc import Iterable

from fifteentwo.rules import notation
from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.notation import SYMBOLS, Problem, Unreadable

_EXAMPLES = "try 5H, 10c, Q♠ or ace of clubs"
_MESSAGES: dict[Problem, str] = {
    "not_a_card": "{word!r} is not a card ({examples})",
    "no_suit": "{word!r} has no suit, which a flush and the jack need ({examples})",
    "which_suit": "{word!r} could be cœur or carreau: write Co or Ca",
    "twice": "{word} is named twice",
    "count": "expected {how_many} cards, and got {word}",
    "starter_last": "write the four cards of the hand, and then the starter",
}


class BadCards(ValueError):
    pass


class NoCards(BadCards):
    """There is nothing but spaces and punctuation."""


def read_cards(text: str, how_many: int) -> Cards:
    try:
        return notation.read_cards(text, how_many)
    except Unreadable as error:
        raise _explained(error, text, how_many) from None


def read_hand(text: str) -> tuple[Cards, Card]:
    try:
        return notation.read_hand(text)
    except Unreadable as error:
        raise _explained(error, text, 5) from None


def pretty(cards: Iterable[Card]) -> str:
    return " ".join(rank.replace("T", "10") + SYMBOLS[suit] for rank, suit in map(tuple, cards))


def _explained(error: Unreadable, text: str, how_many: int) -> BadCards:
    if os.path.isfile(text):  # noqa: PTH113  Path's own raises for a long name.
        advice = "give the cards themselves, or pipe the file to `fifteentwo score -`"
        return BadCards(f"{text} is a file's name: {advice}")
    if (error.problem, error.word) == ("count", "0"):
        return NoCards(f"no cards were given ({_EXAMPLES})")
    return BadCards(_MESSAGES[error.problem].format(word=error.word, how_many=how_many, examples=_EXAMPLES))
