"""The way into the rules: a request gives a Step, which holds its events, or raises a Refusal."""

from contextlib import suppress

from msgspec import UNSET
from msgspec.structs import replace

from fifteentwo.rules import clock, flow, leaving, moves
from fifteentwo.rules import events as ev
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.game import Game, Match
from fifteentwo.rules.house import STANDARD, HouseRules
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.scoring import playable
from fifteentwo.rules.shuffle import commitment_to
from fifteentwo.rules.step import GameHoleReached, Step

EXPIRES_AFTER_MS = 7 * 24 * 60 * 60 * 1000
MOST_WITHDRAWALS = 10  # at one table, or its log could grow for ever
NEW_MATCH = Match()


def open_table(
    secret: str,
    players: tuple[str, ...],
    names: tuple[str | None, ...],
    now: int,
    rules: HouseRules = STANDARD,
    previous: str | None = None,
    match: Match = NEW_MATCH,
    rated: bool | None = None,
    tournament: str | None = None,
) -> Step:
    """Opens a table and seats everyone who has a name. None leaves the seat free."""
    step = Step(Game(secret), now)
    opened = ev.TableOpened(
        commitment_to(secret), players, rules.differences(), previous, tournament=tournament or UNSET
    )
    if rules.best_of > 1:
        opened = replace(opened, wins=match.wins or (0,) * len(players))
        if match.first_dealer is not None:
            opened = replace(opened, first_dealer=match.first_dealer)
    step.add(opened if rated is None else replace(opened, rated=rated))
    for seat, name in enumerate(names):
        if name is not None:
            flow.sit(step, seat, name)
    return step


def next_match(game: Game) -> Match:
    """How the match stands at the table that follows `game`."""
    assert game.result, "A rematch follows a finished game"
    if not game.is_match_on:
        return NEW_MATCH
    if game.is_void:
        return game.match
    return Match(game.wins, first_dealer=game.variant.next_seat(game.result.seat))


def join(game: Game, seat: int, name: str, now: int) -> Step:
    if seat not in game.free_seats:
        raise Refusal("table_full", "That seat is not free.")
    step = Step(game, now)
    flow.sit(step, seat, name)
    return step


def make_move(game: Game, seat: int, move: moves.Move, now: int, stand_in: str | None = None) -> Step:
    """`stand_in` is the level that chose a computer's move, if the seat's own could not."""
    step = Step(game, now)
    with suppress(GameHoleReached):
        _move(step, seat, move, stand_in)
    return step


def take_hint(game: Game, seat: int, turn: int, now: int) -> Step:
    """Allows a hint. The first marks the game, and later ones have no events."""
    _check_turn(game, seat, turn, ("discard", "play"))
    if game.humans != (seat,) or game.rules.variant:
        raise Refusal("illegal_move", "There are hints only in the standard game, against the computer.")
    if game.tournament:
        raise Refusal("illegal_move", "There are no hints in a tournament.")
    step = Step(game, now)
    if not game.hinted:
        step.add(ev.Hinted(seat))
    return step


def claim(game: Game, seat: int, now: int, claim_after_ms: int) -> Step:
    """Whoever has kept that seat waiting too long is taken to have left."""
    check_person(game, seat)
    if game.rules.clock:
        raise Refusal("illegal_move", "This table has a clock, so there is no need to claim.")
    late = clock.awaited_people(game) if game.variant.replaces_leavers else list(game.awaited)
    if not late or seat in late:
        raise Refusal("illegal_move", "You can claim only while waiting for another player.")
    if now - game.at < claim_after_ms:
        raise Refusal("illegal_move", "The other player still has time to move.")
    step = Step(game, now)
    with suppress(GameHoleReached):
        leaving.leave(step, late, "abandoned")
    return step


def offer_rematch(game: Game, seat: int, next_table: str, now: int) -> Step:
    """The last human's offer starts the rematch, at `next_table`. A repeated offer has no events."""
    if game.status != "won":
        raise Refusal("illegal_move", "A rematch can only follow a finished game.")
    if game.tournament:
        raise Refusal("illegal_move", "There is no rematch in a tournament.")
    if game.departures:
        raise Refusal("illegal_move", "A player left this game, so there can be no rematch.")
    step = Step(game, now)
    if seat in game.yet_to_offer:
        if game.withdrawals >= MOST_WITHDRAWALS:
            raise Refusal("illegal_move", "Too many offers have been withdrawn here. Open a new table.")
        step.add(ev.RematchOffered(seat))
        if not step.game.yet_to_offer:
            step.add(ev.RematchStarted(next_table))
    return step


def check_person(game: Game, seat: int) -> None:
    """A seat's token outlasts its person's place there."""
    if seat not in game.humans:
        raise Refusal("not_seated", "The computer has taken your seat, so you can only watch.")


def check_discard(game: Game, move: moves.Discard) -> None:
    if len(move.cards) != game.variant.thrown:
        raise Refusal("bad_message", f"At this table, `cards` must have a length of {game.variant.thrown}.")


def deadline(game: Game) -> int | None:
    """When the server is to act if nobody does: as a clock runs out, or else after a week with no deal."""
    if game.due is not None:
        return game.due
    return game.at + EXPIRES_AFTER_MS if game.deal.number == 0 and not game.is_over else None


def pass_deadline(game: Game, now: int) -> Step:
    """What the server does at the deadline. Before it, or with none, the step has no events."""
    step = Step(game, now)
    if (due := deadline(game)) is None or now < due:
        return step
    if not game.turn or game.due is None:
        step.add(ev.TableClosed("expired"))
    elif game.turn.action == "shuffle":
        step.add(ev.TableClosed("aborted"))
    else:
        for seat in clock.awaited_people(game):
            if game.turn.action == "continue":
                flow.continue_game(step, seat)
            elif not step.game.is_over:
                _time_out(step, seat, clock.plain_move(game, seat))
    return step


def time_out(game: Game, seat: int, move: moves.Move, now: int) -> Step:
    """One seat's part of `pass_deadline`, with any legal move, for checking a record."""
    step = Step(game, now)
    _time_out(step, seat, move)
    return step


def _move(step: Step, seat: int, move: moves.Move, stand_in: str | None = None) -> None:
    game = step.game
    if isinstance(move, moves.Answer):
        _check_turn(game, seat, move.turn, (move.__struct_config__.tag,))
    match move:
        case moves.Play():
            _check_held(game, seat, (move.card,))
            if not playable((move.card,), game.deal.pile):
                raise Refusal("illegal_move", f"{move.card} would take the count past 31.")
            flow.play(step, seat, move.card, stand_in)
        case moves.Discard():
            check_discard(game, move)
            _check_held(game, seat, move.cards)
            flow.discard(step, seat, move.cards, stand_in)
        case moves.Count():
            flow.count_own(step, seat, move.points)
        case moves.Continue():
            flow.continue_game(step, seat)
        case moves.Shuffle():
            flow.shuffle(step, seat, move.nonce)
        case moves.Resign():
            _resign(step, seat)
        case moves.Cancel():
            _cancel(step, seat)
        case moves.Withdraw():
            _withdraw(step, seat)
        case moves.SeatComputer():
            _seat_computer(step, seat, move)


def _time_out(step: Step, seat: int, move: moves.Move) -> None:
    step.add(ev.TimedOut(seat))
    with suppress(GameHoleReached):
        if step.game.time_outs[seat] == clock.TIME_OUTS_TO_LOSE:
            leaving.leave(step, [seat], "timed_out")
        else:
            _move(step, seat, move)


def _resign(step: Step, seat: int) -> None:
    if step.game.is_over:
        raise Refusal("illegal_move", "The game has already ended.")
    if step.game.status == "waiting" or (step.game.is_from_pool and not step.game.deal.number):
        _cancel(step, seat)
    else:
        leaving.leave(step, [seat], "resigned")


def _cancel(step: Step, seat: int) -> None:
    if step.game.is_over or step.game.deal.number:
        raise Refusal("illegal_move", "Only an open table with no deal can be cancelled.")
    step.add(ev.TableClosed("cancelled", seat if step.game.tournament else UNSET))


def _withdraw(step: Step, seat: int) -> None:
    """With nothing to withdraw from, as when it is repeated, it has no events."""
    game = step.game
    if game.status != "won" or not game.yet_to_offer:
        raise Refusal("illegal_move", "You can withdraw only after a game, and before the next begins.")
    if seat in game.rematch_offers or game.is_match_on:
        step.add(ev.Withdrew(seat))


def _seat_computer(step: Step, seat: int, move: moves.SeatComputer) -> None:
    """The standard game has no such event, so that a released program can read all of its logs."""
    game = step.game
    if not game.rules.variant or seat != game.humans[0]:
        raise Refusal("illegal_move", "Only the host of a variant can seat the computer.")
    if move.seat not in game.free_seats:
        raise Refusal("illegal_move", "That seat is not free.")
    flow.sit(step, move.seat, move.player, computer=move.player)


def _check_turn(game: Game, seat: int, turn: int, actions: tuple[object, ...]) -> None:
    if game.turn is None or turn != game.turn.seq or seat not in game.awaited:
        raise Refusal("stale_turn", "That turn is not waiting for you.")
    if game.turn.action not in actions:
        raise Refusal("illegal_move", f"This turn asks you to {game.turn.action}.")


def _check_held(game: Game, seat: int, cards: Cards) -> None:
    for card in cards:
        if card not in game.deal.held[seat]:
            raise Refusal("illegal_move", f"You do not hold {card}.")
