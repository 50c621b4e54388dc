import hashlib
import hmac

from fifteentwo.rules import flow, moves
from fifteentwo.rules.cards import DECK
from fifteentwo.rules.shuffle import deciding_cuts, shuffled_deck
from tests.support.games import cards, opened, secret_for


def dealt_with(players, nonce):
    sitting = opened(7, players)
    sitting.move(0, moves.Shuffle(sitting.game.turn.seq, nonce))
    return sitting.game.deal.hands


def test_a_deck_is_the_cards_in_order_of_their_hmac():
    secret = secret_for(1)
    deck = shuffled_deck(secret, ("abc", ""), 3)
    marks = [hmac.new(secret.encode(), f"abc||3|{card}".encode(), hashlib.sha256).digest() for card in deck]
    assert sorted(deck) == sorted(DECK)
    assert marks == sorted(marks)


def test_the_cards_depend_on_the_nonce_and_not_on_the_level():
    assert dealt_with(("human", "classic"), "a") == dealt_with(("human", "expert"), "a")
    assert dealt_with(("human", "classic"), "a") != dealt_with(("human", "classic"), "b")


def test_equal_ranks_cut_again():
    assert deciding_cuts(cards("5H 5S 9C 9D JS TH 2C 3C"), 2) == cards("JS TH")


def test_the_cut_goes_by_rank_and_not_by_value(monkeypatch):
    monkeypatch.setattr(flow, "deciding_cuts", lambda *_: cards("JS TH"))
    assert opened(players=("classic", "classic")).game.deal.dealer == 1
