"""One table: its row, its seats and its log."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from fifteentwo.rules import judge
from fifteentwo.rules.clock import awaited_people
from fifteentwo.rules.events import Event
from fifteentwo.rules.game import Game, fold, outcome_of
from fifteentwo.rules.house import FORMAT_FOR_LEAVING, NEWEST_FORMAT
from fifteentwo.rules.news import news_of
from fifteentwo.rules.step import Step
from fifteentwo.store.database import Change, NewerFormat, Statement, json_text, placeholders
from fifteentwo.store.notes import LOBBY, TABLE_DEADLINES, Changed, Due, Note
from fifteentwo.store.queries.outbox import change_to_queue
from fifteentwo.store.queries.ratings import change_for_rated
from fifteentwo.store.queries.seeks import change_to_seekers
from fifteentwo.store.queries.tournaments import change_for_game
from fifteentwo.store.store import Store

# What a seat may hold in place of its token's hash.
NO_TOKEN = ""  # Its player has yet to ask for the token.
FORGOTTEN = "forgotten"  # Its player has been forgotten.

TIME_FOR_COMPUTER_MS = 10_000


class TableInfo(NamedTuple):
    """What is not in a table's log. Only a revision changes it."""

    id: str
    secret: str
    public: bool
    series: str  # the first table in its chain of rematches
    revision: int = 0  # see erasures.py


class Seat(NamedTuple):
    seat: int
    token_hash: str
    player_hash: str | None


class MoveWrite(NamedTuple):
    """One step at a table, and whatever must be stored with it. A table's first step opens it."""

    table: TableInfo
    step: Step
    seats: tuple[Seat, ...] = ()  # those that the step fills
    together_with: Change | None = None
    mover: int | None = None  # the seat that took the step, and so needs no news of it
    is_in_absence: bool = False  # made for a player who has withdrawn, or is being forgotten


# In these two, $2 to $8 are the summary: what the row says of the game, so that a list need read no log.
_ADVANCE = """
    UPDATE tables
    SET seq = $2, status = $3, names = $4, scores = $5, active_at = $6, awaited = $7, due_at = $8
    WHERE id = $1 AND seq = $9 AND revision = $10"""
_OPEN = """
    INSERT INTO tables
        (id, seq, status, names, scores, active_at, awaited, due_at,
         format, secret, public, series, players, rules, clock, rated)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING"""
_SET_UP = "UPDATE tables SET players = $2, rules = $3, clock = $4, rated = $5 WHERE id = $1"
_ADD_MOVE = "INSERT INTO moves (table_id, seq, last_seq, events) VALUES ($1, $2, $3, $4)"
_ADD_SEAT = "INSERT INTO seats (table_id, seat, token_hash, player_hash) VALUES ($1, $2, $3, $4)"
_SET_REPLACED = "UPDATE seats SET replaced = $3 WHERE table_id = $1 AND seat = $2"
_RAISE_FORMAT = "UPDATE tables SET format = $2 WHERE id = $1 AND format < $2"
_SET_OUTCOME = """
    INSERT INTO outcomes (table_id, outcome) VALUES ($1, $2)
    ON CONFLICT (table_id) DO UPDATE SET outcome = $2"""

_MOVES = msgspec.json.Decoder(list[Event])


def change_for(write: MoveWrite) -> Change:
    """Its guard holds only if the step is the table's next, which settles every race between processes."""
    table, game, events = write.table, write.step.game, write.step.events
    due_at, follows = _time_to_look(game), events[0].seq - 1
    summary = [table.id, *_summary(game), due_at]
    if follows:
        guard = Statement(_ADVANCE, [*summary, follows, table.revision])
    else:
        fixed = [game.rules.format, table.secret, table.public, table.series, *_setup(game)]
        guard = Statement(_OPEN, [*summary, *fixed])
    writes = [Statement(_ADD_MOVE, [table.id, follows + 1, game.seq, json_text(events)])]
    for seat in write.seats:
        writes.append(Statement(_ADD_SEAT, [table.id, *seat]))
    if game.withdrawals:  # Format 1 has no such event, so an older process must refuse the table by name.
        writes.append(Statement(_RAISE_FORMAT, [table.id, FORMAT_FOR_LEAVING]))
    if follows and game.players != write.step.before.players:
        writes += _rewrite_setup(table.id, game)
    if game.result and game.result.seq > follows:
        writes.append(_set_outcome(table.id, game))
    channels = (table.id, LOBBY) if table.public else (table.id,)
    notes: list[Note] = [Changed(each, game.seq) for each in channels]
    if due_at is not None and not _is_sweep_coming(write.step.before, game.at, due_at):
        notes.append(Due(TABLE_DEADLINES, due_at))
    change = Change([guard], writes, notes)
    if game.rated:
        change = change.joined(change_for_rated(table.id, write.step))
    if game.tournament:
        change = change.joined(change_for_game(game.tournament, table.id, write.step, write.is_in_absence))
    seated = {seat.seat: seat.player_hash for seat in write.seats}
    if to_seekers := change_to_seekers(table.id, write.step, write.mover, seated.values()):
        change = change.joined(to_seekers)
    if news := news_of(write.step, write.mover):
        change = change.joined(change_to_queue(table.id, game, news, seated))
    return change.joined(write.together_with) if write.together_with else change


async def store_move(store: Store, write: MoveWrite) -> bool:
    """False means that another move got there first."""
    is_stored = await store.commit(change_for(write))
    store.totals.moves += is_stored
    return is_stored


async def rebuild(store: Store, table_id: str) -> bool:
    """Works out the row and the outcome again from the log. False if the table has just moved, or gone."""
    newest, found = await newest_events(store, [table_id]), await read_table(store, table_id)
    if not (newest and found and (events := await read_log(store, table_id))):
        return False
    seq_in_row = newest[table_id][0]
    if events[-1].seq != len(events) or events[-1].seq < seq_in_row:
        raise ValueError("moves are missing from its log")
    game = fold(Game(found[0].secret), events)
    due_at = judge.deadline(game)
    writes = [
        *_rewrite_setup(table_id, game),
        _set_outcome(table_id, game)
        if game.result
        else Statement("DELETE FROM outcomes WHERE table_id = $1", [table_id]),
    ]
    guard = Statement(_ADVANCE, [table_id, *_summary(game), due_at, seq_in_row, found[0].revision])
    notes = [] if due_at is None else [Due(TABLE_DEADLINES, due_at)]
    return await store.commit(Change([guard], writes, notes))


def change_to_settle(table_id: str, seat: Seat) -> Change:
    """Stores the token's hash at a seat that had NO_TOKEN."""
    sql = "UPDATE seats SET token_hash = $3 WHERE table_id = $1 AND seat = $2 AND player_hash = $4"
    return Change([Statement(sql, [table_id, *seat])])


async def read_table(store: Store, table_id: str) -> tuple[TableInfo, tuple[Seat, ...]] | None:
    sql = """SELECT format, secret, public, series, revision, seat, token_hash, player_hash
             FROM tables LEFT JOIN seats ON id = table_id WHERE id = $1"""
    if not (rows := await store.fetch(sql, table_id)):
        return None
    log_format, secret, public, series, revision = rows[0][:5]
    if log_format > NEWEST_FORMAT:
        raise NewerFormat(f"That table is in format {log_format}, and this server reads {NEWEST_FORMAT}.")
    seats = tuple(Seat(*row[5:]) for row in rows if row[5] is not None)
    return TableInfo(table_id, secret, bool(public), series, revision), seats


async def read_seats(store: Store, table_id: str) -> tuple[Seat, ...]:
    sql = "SELECT seat, token_hash, player_hash FROM seats WHERE table_id = $1 ORDER BY seat"
    return tuple(Seat(*row) for row in await store.fetch(sql, table_id))


async def read_moves(store: Store, table_id: str, after: int = 0) -> list[list[Event]]:
    """The moves that hold any event past `after`, in order."""
    sql = "SELECT events FROM moves WHERE table_id = $1 AND last_seq > $2 ORDER BY seq"
    return [_MOVES.decode(events) for (events,) in await store.fetch(sql, table_id, after)]


async def read_moves_and_revision(store: Store, table_id: str, after: int) -> tuple[list[list[Event]], int]:
    """As `read_moves`, with the revision that they were read at. It is 0 if there are none."""
    sql = """SELECT events, revision FROM moves JOIN tables ON id = table_id
             WHERE table_id = $1 AND last_seq > $2 ORDER BY moves.seq"""
    rows = await store.fetch(sql, table_id, after)
    return [_MOVES.decode(events) for events, _ in rows], rows[0][1] if rows else 0


async def read_log(store: Store, table_id: str) -> list[Event]:
    return [event for events in await read_moves(store, table_id) for event in events]


async def newest_events(store: Store, table_ids: Sequence[str]) -> dict[str, tuple[int, int, int]]:
    """The `seq` and `at` of each table's newest event, and its revision."""
    sql = f"SELECT id, seq, active_at, revision FROM tables WHERE id IN ({placeholders(table_ids)})"
    rows = await store.fetch(sql, *table_ids)
    return {table_id: (seq, at, revision) for table_id, seq, at, revision in rows}


def _summary(game: Game) -> tuple[int, str, str, str, int, str]:
    status = "between_games" if game.awaits_next_game else game.status
    awaited = game.yet_to_offer if game.awaits_next_game or game.rematch_offers else game.awaited
    return game.seq, status, json_text(game.names), json_text(game.scores), game.at, json_text(awaited)


def _setup(game: Game) -> tuple[str, str, int, bool | None]:
    return json_text(game.players), json_text(game.rules), game.rules.clock, game.rated


def _rewrite_setup(table_id: str, game: Game) -> list[Statement]:
    """What seldom changes after the opening: who plays, and by which rules."""
    departures = [Statement(_SET_REPLACED, [table_id, each.seat, each.reason]) for each in game.departures]
    return [Statement(_SET_UP, [table_id, *_setup(game)]), *departures]


def _set_outcome(table_id: str, game: Game) -> Statement:
    return Statement(_SET_OUTCOME, [table_id, json_text(outcome_of(game))])


def _time_to_look(game: Game) -> int | None:
    """The deadline, or sooner if people wait for a computer, which plays only while its table is in memory.

    The table may be in none after a kill, or when the computer takes the seat of a forgotten player.
    """
    due = judge.deadline(game)
    if game.variant.replaces_leavers and game.is_between_people and game.awaited and not awaited_people(game):
        soon = game.at + TIME_FOR_COMPUTER_MS
        return min(due or soon, soon)
    return due


def _is_sweep_coming(before: Game, now: int, by: int) -> bool:
    """Every process wakes for the last turn's deadline and reads the new one, so most moves need no note."""
    return before.due is not None and now < before.due <= by
