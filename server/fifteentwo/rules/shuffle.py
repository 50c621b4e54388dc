"""Deals that anyone can check: every deck follows from the server's secret and the players' nonces."""

import hashlib
import hmac
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from fifteentwo.rules.cards import DECK, Card, Cards, rank_of
from fifteentwo.rules.variant import Variant


class DealtCards(NamedTuple):
    hands: tuple[Cards, ...]
    to_crib: Cards
    starter: Card


def commitment_to(secret: str) -> str:
    """Published before the nonces are given, so that the server cannot pick a secret to suit them."""
    return hashlib.sha256(secret.encode()).hexdigest()


def shuffled_deck(secret: str, nonces: Sequence[str], number: int) -> Cards:
    """Deck 0 is the cut for deal, and deck n makes deal n."""
    before_card = hmac.new(secret.encode(), "|".join([*nonces, str(number), ""]).encode(), "sha256")

    def place_of(card: Card) -> bytes:
        """The HMAC of "NONCE0|NONCE1|number|card", with a nonce for each seat."""
        whole = before_card.copy()
        whole.update(card.encode())
        return whole.digest()

    return tuple(sorted(DECK, key=place_of))


def deciding_cuts(deck: Cards, seats: int) -> Cards:
    """The first round of a card for each seat in which one alone has the lowest rank."""
    rounds = (deck[start : start + seats] for start in range(0, len(deck) - seats + 1, seats))
    return next(cuts for cuts in rounds if _has_one_lowest(cuts))


def cards_from(deck: Cards, variant: Variant) -> DealtCards:
    cards = iter(deck)
    hands = tuple(tuple(islice(cards, variant.dealt)) for _ in range(variant.seats))
    to_crib = tuple(islice(cards, variant.dealt_to_crib))
    return DealtCards(hands, to_crib, starter=next(cards))


def _has_one_lowest(cuts: Cards) -> bool:
    ranks = [rank_of(card) for card in cuts]
    return ranks.count(min(ranks)) == 1
