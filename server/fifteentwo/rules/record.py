"""A record is a finished game's log. Checking one replays its moves and compares every event."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from fifteentwo.rules import clock, judge, moves
from fifteentwo.rules import events as ev
from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.game import Game, apply
from fifteentwo.rules.house import (
    FORMAT_FOR_LEAVING,
    NEWEST_FORMAT,
    TOURNAMENT_RULES,
    HouseRules,
    check_players,
    check_rules,
)
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.shuffle import commitment_to
from fifteentwo.rules.step import Step

_MOVE_BEHIND: dict[type[ev.Event], type[moves.Move]] = {
    ev.Shuffled: moves.Shuffle,
    ev.Discarded: moves.Discard,
    ev.CardPlayed: moves.Play,
    ev.Counted: moves.Count,
    ev.Continued: moves.Continue,
}
_EVENT_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(ev.Event)}
_FREELY_ORDERED = ("cards", "items", "playable", "seats")
_CHECKED_APART = ("at", "due", "commitment")  # by _check_times and _secret_of


class WrongRecord(Exception):
    """Says what is wrong with a record, naming the first wrong event if there is one."""


def make_record(log: Sequence[ev.Event]) -> JsonObject:
    """It stops before a withdrawal, which is no part of the game, so that any release can check it."""
    events = list(takewhile(lambda event: not isinstance(event, ev.Withdrew), log))
    return {"version": _version_of(events), "events": ev.as_json(events)}


def check_record(record: object) -> Game:
    """Returns the game as it ended, or raises WrongRecord."""
    log = _log_of(record)
    game = Game(_secret_of(log))
    while game.seq < len(log):
        step = _replay_next(game, log)
        if not step.events:
            raise WrongRecord(f"event {game.seq + 1} ({log[game.seq]['type']}): nothing calls for it here")
        for expected in step.events:
            _compare(expected, log)
        game = step.game
    if not game.is_over:
        raise WrongRecord(f"it stops at event {game.seq}, before the game has ended")
    if game.rules.clock:
        _check_times(log, game)
    return game


def _version_of(log: Sequence[ev.Event]) -> int:
    """The lowest that it needs. In version 1, only a table with a free seat can be cancelled."""
    opened, last = log[0], log[-1]
    assert isinstance(opened, ev.TableOpened)
    is_cancelled = isinstance(last, ev.TableClosed) and last.reason == "cancelled"
    was_full = any(isinstance(event, ev.Turn) for event in log)
    return FORMAT_FOR_LEAVING if is_cancelled and was_full else HouseRules(**opened.rules).format


def _log_of(record: object) -> list[JsonObject]:
    match record:
        case {"version": int(version)} if version > NEWEST_FORMAT:
            raise WrongRecord(f"it is version {version}, and this program reads up to {NEWEST_FORMAT}")
        case {"version": version, "events": [*log]} if log and version in range(1, NEWEST_FORMAT + 1):
            for seq, event in enumerate(log, start=1):
                if not isinstance(event, dict):
                    raise WrongRecord(f"event {seq} is not a JSON object")
            return log
    raise WrongRecord('it is not a record, which looks like {"version": 1, "events": [...]}')


def _secret_of(log: list[JsonObject]) -> str:
    for event in log:
        match event:
            case {"type": "game_won", "secret": str(secret)} if secret.isascii():
                if commitment_to(secret) != log[0].get("commitment"):
                    raise WrongRecord("event 1 (table_opened): the commitment is not to the revealed secret")
                return secret
            case {"type": "table_closed"} if not any(each.get("type") == "dealt" for each in log):
                return ""  # Nothing was dealt, so the secret was never used or revealed.
    raise WrongRecord("it has no game_won event with a secret, so its deals cannot be checked")


def _replay_next(game: Game, log: list[JsonObject]) -> Step:
    """Makes the request that the log's next event answers."""
    found = log[game.seq]
    try:
        match _typed(found):
            case ev.TableOpened() as opened if game.seq == 0:
                return _open_again(game.secret, opened)
            case _ if game.seq == 0:
                problem = "a record starts with table_opened"
            case ev.Seated(player=str()) if game.humans:
                seating = msgspec.convert({**found, "type": "seat_computer"}, moves.SeatComputer)
                return judge.make_move(game, game.humans[0], seating, now=0)
            case ev.Seated(seat=seat, name=name):
                return judge.join(game, seat, name, now=0)
            case ev.Replaced(reason="resigned", seat=seat) if seat in game.humans:
                return judge.make_move(game, seat, moves.Resign(), now=0)
            case ev.GameWon(reason="resigned", seat=winner):
                loser = _a_person(game, but_for=game.variant.side_of(winner))
                return judge.make_move(game, loser, moves.Resign(), now=0)
            case ev.GameWon(reason="abandoned") | ev.Replaced(reason="abandoned"):
                return judge.claim(game, _a_person(game, but_for=game.awaited), now=0, claim_after_ms=0)
            case ev.TableClosed(reason="expired" | "aborted"):
                return judge.pass_deadline(game, now=judge.deadline(game) or 0)
            case ev.TimedOut() if game.rules.clock and clock.awaited_people(game):
                return _time_out_again(game, log)
            case ev.TableClosed(seat=int(seat)) if seat in game.humans:
                return judge.make_move(game, seat, moves.Cancel(), now=0)
            case ev.TableClosed():
                return judge.make_move(game, 0, moves.Cancel(), now=0)
            case ev.Hinted(seat=seat) if game.turn:
                return judge.take_hint(game, seat, game.turn.seq, now=0)
            case ev.RematchOffered(seat=seat) if seat in game.humans:
                return judge.offer_rematch(game, seat, str(log[-1].get("table")), now=0)
            case _ if move := _move_behind(found, game):
                return judge.make_move(game, found["seat"], move, now=0)
            case _:
                problem = "nothing calls for it here"
    except Refusal as refusal:
        problem = f"the move is not allowed ({refusal})"
    except (msgspec.ValidationError, ValueError) as error:
        problem = str(error)
    raise WrongRecord(f"event {game.seq + 1} ({found.get('type')}): {problem}")


def _a_person(game: Game, but_for: Sequence[int]) -> int:
    """The log does not say who resigned or claimed, but any who could have would bring the same events."""
    if not (people := [seat for seat in game.humans if seat not in but_for]):
        raise ValueError("no person could have brought this about")
    return people[0]


def _move_behind(found: JsonObject, game: Game) -> moves.Move | None:
    """From the JSON, so that it is checked as a message would be."""
    if not (kind := _MOVE_BEHIND.get(type(_typed(found)))) or not game.turn:
        return None
    return msgspec.convert({**found, "type": kind.__struct_config__.tag, "turn": game.turn.seq}, kind)


def _time_out_again(game: Game, log: list[JsonObject]) -> Step:
    """Any legal cards will do, so that the rule for choosing them can change. A count must be true."""
    if game.turn is None or game.turn.action in ("shuffle", "continue"):
        raise ValueError("nobody times out at this turn")
    seat = clock.awaited_people(game)[0]
    made = _move_behind(log[game.seq + 1], game) if game.seq + 1 < len(log) else None
    move = made if isinstance(made, moves.Discard | moves.Play) else clock.plain_move(game, seat)
    return judge.time_out(game, seat, move, now=0)


def _check_times(log: list[JsonObject], game: Game) -> None:
    """The replay knows no times, so this reads them from a log that has passed it."""
    due = 0
    for found in log:
        where = f"event {found['seq']} ({found['type']})"
        match event := _typed(found):
            case ev.Turn():
                earliest, latest = clock.due_bounds(game, event.action, event.at)
                if not earliest <= (due := event.due or 0) <= latest:
                    problem = f"due is {_text(found.get('due'))}, and should be from {earliest} to {latest}"
                    raise WrongRecord(f"{where}: {problem}")
            case ev.TimedOut() | ev.TableClosed(reason="aborted") if event.at < due:
                raise WrongRecord(f"{where}: it is at {event.at}, before the turn was due at {due}")


def _open_again(secret: str, opened: ev.TableOpened) -> Step:
    """Only the tables before it could prove how a match stood, so this checks that it could have."""
    check_rules(opened.rules)
    check_players(opened.players, HouseRules(**opened.rules))
    given = apply(Game(secret), opened)
    if not _could_match_stand(given):
        raise ValueError("no match can stand as it says")
    if given.tournament and not (given.rules.clock and set(opened.rules) <= set(TOURNAMENT_RULES)):
        raise ValueError("no tournament has those rules")
    if given.tournament and (opened.previous or given.is_from_pool):
        raise ValueError("a tournament's table is neither a rematch nor from the pool")
    return judge.open_table(
        secret,
        opened.players,
        (),
        0,
        given.rules,
        opened.previous,
        given.match,
        given.rated,
        given.tournament,
    )


def _could_match_stand(game: Game) -> bool:
    wins, dealer, variant = game.wins, game.match.first_dealer, game.variant
    if len(wins) != variant.seats or min(wins) < 0 or game.rules.is_match_decided(wins):
        return False
    if dealer is None:
        return not any(wins)
    are_partners_level = all(wins[seat] == wins[variant.side_of(seat)[0]] for seat in game.seats)
    return are_partners_level and dealer in game.seats and wins[dealer - 1] > 0  # That seat won last.


def _compare(event: ev.Event, log: list[JsonObject]) -> None:
    seq = event.seq
    if seq > len(log):
        raise WrongRecord(f"event {seq} ({event.__struct_config__.tag}) is missing")
    where = f"event {seq} ({log[seq - 1].get('type')})"
    try:
        recorded = _typed(log[seq - 1])
    except msgspec.ValidationError as error:
        raise WrongRecord(f"{where}: {error}") from None
    if replace(recorded, at=event.at) == event:
        return
    expected, found = ev.as_json([event, recorded])
    for name, value in expected.items():
        if name not in _CHECKED_APART and _in_order(name, value) != _in_order(name, found.get(name)):
            raise WrongRecord(f"{where}: {name} is {_text(found.get(name))}, and should be {_text(value)}")


def _typed(event: JsonObject) -> ev.Event:
    # To convert to the union would work too, but msgspec would study all its members each time.
    typed: ev.Event = msgspec.convert(event, _EVENT_TYPES.get(str(event.get("type")), ev.Event))
    return typed


def _in_order(name: str, value: Any) -> Any:
    """Sorts the lists whose order means nothing, so that they can be compared."""
    if name == "hands":
        return [sorted(hand) for hand in value]
    if name == "items":
        return sorted((item["kind"], item["points"], sorted(item["cards"])) for item in value)
    return sorted(value) if name in _FREELY_ORDERED and isinstance(value, Sequence) else value


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()
