"""The state of a game, which is nothing but its events folded together."""

from collections.abc import Iterable
from functools import reduce
from typing import Literal, TypeVar

from msgspec import UNSET, Struct, to_builtins
from msgspec.structs import replace

from fifteentwo.rules import events as ev
from fifteentwo.rules.cards import Card, Cards, without
from fifteentwo.rules.house import HUMAN, STANDARD, HouseRules
from fifteentwo.rules.tally import Tally
from fifteentwo.rules.variant import TWO_HANDED, Variant, variant_named

SEATS = (0, 1)  # for what only the standard game has, such as the expert, ratings and club nights

Status = Literal["waiting", "playing", "won", "closed"]
T = TypeVar("T")


class Deal(Struct, frozen=True):
    """Where the cards are. `hands` and `held` are by seat."""

    number: int = 0
    dealer: int = 0
    hands: tuple[Cards, ...] = ((), ())  # what the show will count
    held: tuple[Cards, ...] = ((), ())  # what is not yet laid
    crib: Cards = ()
    starter: Card = ""
    pile: Cards = ()  # laid since the count was 0
    said_go: tuple[int, ...] = ()  # the seats that have, in this count
    shown: int = 0  # how many hands have been counted, the crib among them

    @property
    def pone(self) -> int:
        return (self.dealer + 1) % len(self.hands)

    @property
    def is_all_shown(self) -> bool:
        return self.shown > len(self.hands)

    @property
    def next_to_show(self) -> tuple[int, bool, Cards]:
        """Whose it is, whether it is the crib, and its cards."""
        if self.shown == len(self.hands):
            return self.dealer, True, self.crib
        seat = (self.pone + self.shown) % len(self.hands)
        return seat, False, self.hands[seat]


class Match(Struct, frozen=True):
    """How a match stood when this game began."""

    wins: tuple[int, ...] = ()  # by seat; empty before its first game
    first_dealer: int | None = None  # None if the players cut for it


class Game(Struct, frozen=True):
    secret: str
    seq: int = 0
    at: int = 0  # when the newest event happened
    status: Status = "waiting"
    players: tuple[str, ...] = (HUMAN, HUMAN)  # as they are now
    rules: HouseRules = STANDARD
    variant: Variant = TWO_HANDED
    match: Match = Match()
    rated: bool | None = None  # None unless the table is from the pool
    tournament: str | None = None
    names: tuple[str | None, ...] = (None, None)  # None while the seat is free
    nonces: tuple[str, ...] = ("", "")
    scores: tuple[int, ...] = (0, 0)
    turn: ev.Turn | None = None
    awaited: tuple[int, ...] = ()  # the seats that have yet to answer the turn
    time_outs: tuple[int, ...] = (0, 0)
    departures: tuple[ev.Replaced, ...] = ()
    deal: Deal = Deal()
    tallies: tuple[Tally, ...] = (Tally(), Tally())
    hinted: bool = False
    stand_ins: int = 0  # moves that another level made for a computer
    result: ev.GameWon | None = None
    rematch_offers: tuple[int, ...] = ()
    withdrawals: int = 0

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(self.variant.seats))

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if player == HUMAN])

    @property
    def is_between_people(self) -> bool:
        """Whether more than one has had a seat."""
        return len(self.humans) + len(self.departures) > 1

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, name in enumerate(self.names) if name is None and self.status == "waiting"]

    @property
    def yet_to_offer(self) -> tuple[int, ...]:
        """The seats that a rematch waits for."""
        return tuple(seat for seat in self.humans if seat not in self.rematch_offers)

    @property
    def due(self) -> int | None:
        """When the open turn's clock runs out."""
        return self.turn.due if self.turn and self.turn.due is not UNSET else None

    @property
    def is_over(self) -> bool:
        return self.status in ("won", "closed")

    @property
    def is_from_pool(self) -> bool:
        return self.rated is not None

    @property
    def is_void(self) -> bool:
        """Claimed before the first deal, which the protocol allows. Even in a match, nobody loses by it."""
        return self.result is not None and self.result.reason == "abandoned" and not self.deal.number

    @property
    def wins(self) -> tuple[int, ...]:
        """The games of the match that each seat has won, this one included."""
        wins = self.match.wins or (0,) * self.variant.seats
        if not self.result or self.is_void:
            return wins
        return self.variant.with_score(wins, self.result.seat, wins[self.result.seat] + 1)

    @property
    def is_match_on(self) -> bool:
        """Whether the match has more games to come, being neither decided nor left."""
        return not (self.withdrawals or self.departures or self.rules.is_match_decided(self.wins))

    @property
    def awaits_next_game(self) -> bool:
        """Whether this game has ended, and its match has neither ended nor gone on."""
        return bool(self.result and self.yet_to_offer) and self.is_match_on

    def departure_of(self, seat: int | None) -> ev.Replaced | None:
        return next((each for each in self.departures if each.seat == seat), None)

    def best_opponent_of(self, seat: int) -> int:
        """Of those who are level, the first in the order of play."""
        return max(self.variant.opponents_of(seat), key=lambda opponent: self.scores[opponent])


def other(seat: int) -> int:
    """Of the two SEATS."""
    return 1 - seat


def outcome_of(game: Game) -> ev.JsonObject:
    """What a player's lists and history need of a game that has been won."""
    assert game.result
    return {
        "at": game.result.at,
        "winner": game.result.seat,
        "reason": game.result.reason,
        "skunk": game.result.skunk,
        "wins": game.wins,
        "deals": game.deal.number,
        "hinted": game.hinted,
        "stand_ins": game.stand_ins,
        "time_outs": game.time_outs,
        "tallies": to_builtins(game.tallies),
    }


def fold(game: Game, events: Iterable[ev.Event]) -> Game:
    return reduce(apply, events, game)


def apply(game: Game, event: ev.Event) -> Game:
    """The game after one event. It judges nothing, so an old log loads even if a rule is later mended."""
    game = replace(game, seq=event.seq, at=event.at)
    match event:
        case ev.Turn():
            return replace(game, turn=event, awaited=event.seats)
        case ev.CardPlayed() | ev.Discarded():
            deal, stand_ins = _apply_to_deal(game.deal, event), game.stand_ins + bool(event.stand_in)
            return replace(_answered(game, event.seat), deal=deal, stand_ins=stand_ins)
        case ev.PegsMoved():
            return _pegged(game, event)
        case ev.HandShown():
            tally = game.tallies[event.seat].after_show(event, game.deal.starter)
            game = replace(game, tallies=_with(game.tallies, event.seat, tally))
        case ev.Continued() | ev.Counted():
            return _answered(game, event.seat)
        case ev.Shuffled():
            return replace(_answered(game, event.seat), nonces=_with(game.nonces, event.seat, event.nonce))
        case ev.TableOpened():
            return _opened(game, event)
        case ev.TimedOut(seat=seat):
            return replace(game, time_outs=_with(game.time_outs, seat, game.time_outs[seat] + 1))
        case ev.Replaced():
            players = _with(game.players, event.seat, event.player)
            return replace(game, players=players, departures=(*game.departures, event))
        case ev.Hinted():
            return replace(game, hinted=True)
        case ev.Seated():
            names = _with(game.names, event.seat, event.name)
            players = _with(game.players, event.seat, event.player) if event.player else game.players
            return replace(
                game, players=players, names=names, status="waiting" if None in names else "playing"
            )
        case ev.GameWon():
            return replace(game, status="won", result=event, turn=None, awaited=())
        case ev.TableClosed():
            return replace(game, status="closed", turn=None, awaited=())
        case ev.RematchOffered():
            return replace(game, rematch_offers=(*game.rematch_offers, event.seat))
        case ev.Withdrew():
            kept = tuple(seat for seat in game.rematch_offers if seat != event.seat)
            return replace(game, rematch_offers=kept, withdrawals=game.withdrawals + 1)
    return replace(game, deal=_apply_to_deal(game.deal, event))


def _apply_to_deal(deal: Deal, event: ev.Event) -> Deal:
    match event:
        case ev.CardPlayed(seat=seat, card=card):
            held = _with(deal.held, seat, without(deal.held[seat], (card,)))
            return replace(deal, held=held, pile=(*deal.pile, card))
        case ev.Discarded(seat=seat, cards=cards):
            hands = _with(deal.hands, seat, without(deal.hands[seat], cards))
            return replace(deal, hands=hands, held=hands, crib=deal.crib + cards)
        case ev.Dealt():
            return Deal(
                event.deal, event.dealer, hands=event.hands, held=event.hands, crib=event.to_crib or ()
            )
        case ev.StarterCut():
            return replace(deal, starter=event.card)
        case ev.Go():
            return replace(deal, said_go=(*deal.said_go, event.seat))
        case ev.CountReset():
            return replace(deal, pile=(), said_go=())
        case ev.HandShown():
            return replace(deal, shown=deal.shown + 1)
    return deal


def _opened(game: Game, event: ev.TableOpened) -> Game:
    rules, seats = HouseRules(**event.rules), len(event.players)
    return replace(
        game,
        players=event.players,
        rules=rules,
        variant=variant_named(rules.variant),
        match=Match(event.wins or (), None if event.first_dealer is UNSET else event.first_dealer),
        rated=None if event.rated is UNSET else event.rated,
        tournament=event.tournament or None,
        names=(None,) * seats,
        nonces=("",) * seats,
        scores=(0,) * seats,
        time_outs=(0,) * seats,
        tallies=(Tally(),) * seats,
    )


def _pegged(game: Game, event: ev.PegsMoved) -> Game:
    tally = game.tallies[event.seat].after_pegging(event.points if event.source == "play" else 0)
    scores = game.variant.with_score(game.scores, event.seat, event.end)
    return replace(game, scores=scores, tallies=_with(game.tallies, event.seat, tally))


def _answered(game: Game, seat: int) -> Game:
    return replace(game, awaited=tuple([each for each in game.awaited if each != seat]))


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
