"""The course of a game, from the cut for deal to the show. Moves that get here are already legal."""

from functools import lru_cache

from msgspec import UNSET

from fifteentwo.rules import events as ev
from fifteentwo.rules.cards import Card, Cards, count_of, is_jack, rank_of
from fifteentwo.rules.game import Game
from fifteentwo.rules.scoring import MAX_COUNT, Item, playable, score_play, score_show, total
from fifteentwo.rules.shuffle import cards_from, deciding_cuts, shuffled_deck
from fifteentwo.rules.step import Step

# A deck is wanted twice, to deal and to cut, and shuffling is the slowest part of the rules.
_shuffled_deck = lru_cache(maxsize=2048)(shuffled_deck)


def sit(step: Step, seat: int, name: str, computer: str | None = None) -> None:
    step.add(ev.Seated(seat, name, computer or UNSET))
    if step.game.free_seats:
        return
    if step.game.humans:
        step.ask("shuffle", step.game.humans)
    else:
        _cut_for_deal(step)


def shuffle(step: Step, seat: int, nonce: str) -> None:
    step.add(ev.Shuffled(seat, nonce))
    if not step.game.awaited:
        _cut_for_deal(step)


def discard(step: Step, seat: int, cards: Cards, stand_in: str | None) -> None:
    step.add(ev.Discarded(seat, cards, stand_in or UNSET))
    if not step.game.awaited:
        _cut_starter(step)
        _ask_for_card(step, step.game.deal.pone)


def play(step: Step, seat: int, card: Card, stand_in: str | None) -> None:
    count = count_of((*step.game.deal.pile, card))
    step.add(ev.CardPlayed(seat, card, count, stand_in or UNSET))
    step.peg(seat, "play", score_play(step.game.deal.pile))
    if not any(step.game.deal.held):
        if count < MAX_COUNT:
            step.peg(seat, "play", (Item("last_card", 1, (card,)),))
        _show(step)
    elif count == MAX_COUNT:
        _end_count(step, laid_last=seat)
    else:
        _pass_turn(step, laid_last=seat)


def count_own(step: Step, seat: int, counted: int) -> None:
    step.add(ev.Counted(seat, counted))
    _count_hand(step, counted)
    _show(step)


def continue_game(step: Step, seat: int) -> None:
    step.add(ev.Continued(seat))
    if not step.game.awaited:
        _deal(step, dealer=step.game.deal.pone)


def _cut_for_deal(step: Step) -> None:
    variant, dealer = step.game.variant, step.game.match.first_dealer
    cuts: Cards = ()
    if dealer is None:
        cuts = deciding_cuts(_deck(step.game, 0), variant.seats)
        dealer = min(step.game.seats, key=lambda seat: rank_of(cuts[seat]))
    step.add(ev.GameStarted(dealer, cuts))
    if points := variant.head_start:
        step.peg(variant.next_seat(dealer), "three_for_last", (Item("three_for_last", points, ()),))
    _deal(step, dealer)


def _deal(step: Step, dealer: int) -> None:
    number = step.game.deal.number + 1
    hands, to_crib, _ = cards_from(_deck(step.game, number), step.game.variant)
    step.add(ev.Dealt(number, dealer, hands, to_crib or UNSET))
    step.ask("discard", step.game.seats)


def _cut_starter(step: Step) -> None:
    starter = cards_from(_deck(step.game, step.game.deal.number), step.game.variant).starter
    step.add(ev.StarterCut(starter))
    if is_jack(starter):
        step.peg(step.game.deal.dealer, "heels", (Item("heels", 2, (starter,)),))


def _ask_for_card(step: Step, seat: int) -> None:
    """At a slow table, nobody is kept waiting for a seat's last card."""
    held = step.game.deal.held[seat]
    if step.game.rules.is_slow and len(held) == 1:
        play(step, seat, held[0], stand_in=None)
    else:
        step.ask("play", (seat,), _playable(step.game, seat))


def _pass_turn(step: Step, laid_last: int) -> None:
    """To the first seat that can lay a card. Those passed say go, and if all are, the last card pegs one."""
    deal = step.game.deal
    for seat in step.game.variant.round_after(laid_last):
        if _playable(step.game, seat):
            _ask_for_card(step, seat)
            return
        if deal.held[seat] and seat not in (*deal.said_go, laid_last):
            step.add(ev.Go(seat))
    step.peg(laid_last, "play", (Item("go", 1, deal.pile[-1:]),))
    _end_count(step, laid_last)


def _end_count(step: Step, laid_last: int) -> None:
    """The next seat that holds cards leads a new count, if the game has more than one."""
    variant, held = step.game.variant, step.game.deal.held
    if variant.has_one_count:
        _show(step)
    else:
        step.add(ev.CountReset())
        _ask_for_card(step, next(seat for seat in variant.round_after(laid_last) if held[seat]))


def _show(step: Step) -> None:
    """Counts the hands that are left, and stops at any that a person must count."""
    while not step.game.deal.is_all_shown:
        seat, is_crib, cards = step.game.deal.next_to_show
        if step.game.rules.counts_own and seat in step.game.humans:
            step.add(ev.HandLaid(seat, is_crib, cards))
            step.ask("count", (seat,))
            return
        _count_hand(step)
    if step.game.humans and not step.game.rules.is_slow:
        step.ask("continue", step.game.humans)
    else:
        _deal(step, dealer=step.game.deal.pone)


def _count_hand(step: Step, counted: int | None = None) -> None:
    """The seat pegs the lesser of its own count and the truth."""
    seat, is_crib, cards = step.game.deal.next_to_show
    items = score_show(cards, step.game.deal.starter, crib=is_crib)
    step.add(ev.HandShown(seat, is_crib, cards, total(items), items))
    missed = 0 if counted is None else max(0, total(items) - counted)
    if missed:
        items = (Item("claimed", counted, cards),) if counted else ()
    step.peg(seat, "crib" if is_crib else "hand", items)
    if missed and step.game.rules.counting == "muggins":
        step.peg(step.game.variant.next_seat(seat), "muggins", (Item("muggins", missed, cards),))


def _playable(game: Game, seat: int) -> Cards:
    return playable(game.deal.held[seat], game.deal.pile)


def _deck(game: Game, number: int) -> Cards:
    return _shuffled_deck(game.secret, game.nonces, number)
