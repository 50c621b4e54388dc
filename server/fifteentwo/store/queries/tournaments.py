"""One tournament: its row, its entrants and its pairings. Every write to any of them raises its version."""

from collections.abc import Sequence

import msgspec

from fifteentwo.rules.club import Result, result_of
from fifteentwo.rules.house import HouseRules
from fifteentwo.rules.step import Step
from fifteentwo.rules.tournament import Entrant, Pairing, Tournament, Verdict
from fifteentwo.store.database import Change, Row, Statement, json_text
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import TOURNAMENT_DEADLINES, Changed, Due, Note, tournament_channel
from fifteentwo.store.queries.accuracy import change_to_queue_review
from fifteentwo.store.store import Store

_READ = """
    SELECT organiser_hash, name, games, rules, created_at, previous, version, entries,
           started_at, finished_at, due_at
    FROM tournaments WHERE id = $1"""
_READ_PAIRINGS = """
    SELECT round, seat_0, seat_1, table_id, result, verdicts FROM pairings
    WHERE tournament_id = $1 ORDER BY round, seat_0"""
_READ_ENTRANTS = """
    SELECT entrant, player_hash, name, withdrawn FROM entrants WHERE tournament_id = $1 ORDER BY entrant"""
_CREATE = """
    INSERT INTO tournaments
        (id, version, organiser_hash, name, games, rules, created_at, previous, entries, due_at)
    VALUES ($1, 1, $2, $3, $4, $5, $6, $7, 0, $8) ON CONFLICT DO NOTHING"""
_UPDATE = """
    UPDATE tournaments
    SET version = version + 1, organiser_hash = $3, name = $4, entries = $5,
        started_at = $6, finished_at = $7, due_at = $8
    WHERE id = $1 AND version = $2"""
_SET_ENTRANT = """
    INSERT INTO entrants (tournament_id, entrant, player_hash, name, withdrawn) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (tournament_id, entrant) DO UPDATE SET player_hash = $3, name = $4, withdrawn = $5"""
_DELETE_ENTRANT = "DELETE FROM entrants WHERE tournament_id = $1 AND entrant = $2"
_SET_PAIRING = """
    INSERT INTO pairings (tournament_id, round, seat_0, seat_1, table_id, result)
    VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (tournament_id, round, seat_0) DO UPDATE SET table_id = $5, result = $6"""
_SET_RESULT = "UPDATE pairings SET result = $2 WHERE table_id = $1"
_SET_VERDICTS = "UPDATE pairings SET verdicts = $2 WHERE table_id = $1"
_RAISE_VERSION = "UPDATE tournaments SET version = version + 1 WHERE id = $1"
_FALL_DUE = "UPDATE tournaments SET version = version + 1, due_at = $2 WHERE id = $1"

_RESULTS = msgspec.json.Decoder(Result)
_VERDICTS = msgspec.json.Decoder(tuple[Verdict, ...])


async def read_tournament(store: Store, tournament_id: str) -> Tournament | None:
    """The row is read first, so the rest is no older than its version."""
    if not (rows := tournament_id.isalnum() and await store.fetch(_READ, tournament_id)):
        return None
    organiser_hash, name, games, rules, *rest = rows[0]
    name, rules = msgspec.json.decode(name), msgspec.json.decode(rules, type=HouseRules)
    row = Tournament(tournament_id, organiser_hash, name, games, rules, *rest)
    pairings = await store.fetch(_READ_PAIRINGS, tournament_id) if row.status != "waiting" else ()
    entrants = await store.fetch(_READ_ENTRANTS, tournament_id)
    return msgspec.structs.replace(
        row, entrants=tuple(map(_entrant, entrants)), pairings=tuple(map(_pairing, pairings))
    )


async def read_version(store: Store, tournament_id: str) -> int | None:
    sql = "SELECT version FROM tournaments WHERE id = $1"
    rows = tournament_id.isalnum() and await store.fetch(sql, tournament_id)
    return rows[0][0] if rows else None


def change_to_create(new: Tournament) -> Change:
    """It fails if the previous tournament already has a next."""
    settings = [json_text(new.name), new.games, json_text(new.rules)]
    values = [new.id, new.organiser_hash, *settings, new.created_at, new.previous, new.due_at]
    return Change([Statement(_CREATE, values)], notes=_notes_of(new)).joined(_change_to_previous(new))


def change_between(before: Tournament, after: Tournament) -> Change:
    """Writes what differs, if nothing else has changed since `before` was read."""
    times = [after.started_at, after.finished_at, after.due_at]
    row = [after.id, before.version, after.organiser_hash, json_text(after.name), after.entries, *times]
    kept, unchanged = {each.number for each in after.entrants}, {*before.entrants, *before.pairings}
    writes = [
        Statement(_DELETE_ENTRANT, [after.id, each.number])
        for each in before.entrants
        if each.number not in kept
    ]
    for entrant in after.entrants:
        if entrant not in unchanged:
            values = [entrant.number, entrant.player_hash, json_text(entrant.name), entrant.withdrawn]
            writes.append(Statement(_SET_ENTRANT, [after.id, *values]))
    for pairing in after.pairings:
        if pairing not in unchanged:
            result = json_text(pairing.result) if pairing.result else None
            writes.append(
                Statement(_SET_PAIRING, [after.id, pairing.round, *pairing.entrants, pairing.table, result])
            )
    return Change([Statement(_UPDATE, row)], writes, _notes_of(after))


def change_to_delete(waiting: Tournament) -> Change:
    guard = Statement("DELETE FROM tournaments WHERE id = $1 AND version = $2", [waiting.id, waiting.version])
    writes = [Statement("DELETE FROM entrants WHERE tournament_id = $1", [waiting.id])]
    return Change([guard], writes, [_changed(waiting.id)]).joined(_change_to_previous(waiting))


def change_for_game(tournament_id: str, table_id: str, step: Step, is_withdrawal: bool) -> Change:
    """Part of every move at a tournament's table. So a result is stored with its game's end, exactly once."""
    game = step.game
    if not (result := result_of(step, is_withdrawal=is_withdrawal)):
        is_news = game.scores != step.before.scores or not step.before.deal.number
        return Change(notes=[_changed(tournament_id)] if is_news else [])
    writes = [
        Statement(_SET_RESULT, [table_id, json_text(result)]),
        Statement(_FALL_DUE, [tournament_id, game.at]),
    ]
    change = Change(writes=writes, notes=[_changed(tournament_id), Due(TOURNAMENT_DEADLINES, game.at)])
    return change.joined(change_to_queue_review(table_id, game.at)) if result.scores else change


def change_to_keep_verdicts(tournament_id: str, table_id: str, by_seat: Sequence[Verdict]) -> Change:
    writes = [
        Statement(_SET_VERDICTS, [table_id, json_text(by_seat)]),
        Statement(_RAISE_VERSION, [tournament_id]),
    ]
    return Change(writes=writes, notes=[_changed(tournament_id)])


async def soonest_tournaments(store: Store, limit: int) -> list[Deadline]:
    sql = "SELECT id, due_at FROM tournaments WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1"
    return [Deadline(*row) for row in await store.fetch(sql, limit)]


def change_to_postpone(deadline: Deadline, until: int) -> Change:
    sql = "UPDATE tournaments SET due_at = $3 WHERE id = $1 AND due_at = $2"
    return Change([Statement(sql, [*deadline, until])], notes=[Due(TOURNAMENT_DEADLINES, until)])


def _change_to_previous(tournament: Tournament) -> Change:
    """Its state names the next."""
    if not (previous := tournament.previous):
        return Change()
    return Change(writes=[Statement(_RAISE_VERSION, [previous])], notes=[_changed(previous)])


def _notes_of(tournament: Tournament) -> list[Note]:
    due = [] if tournament.due_at is None else [Due(TOURNAMENT_DEADLINES, tournament.due_at)]
    return [_changed(tournament.id), *due]


def _changed(tournament_id: str) -> Changed:
    """It names no version, since a move does not know it. A listener reads the row's."""
    return Changed(tournament_channel(tournament_id), 0)


def _entrant(row: Row) -> Entrant:
    number, player_hash, name, withdrawn = row
    return Entrant(number, player_hash, msgspec.json.decode(name), withdrawn)


def _pairing(row: Row) -> Pairing:
    number, seat_0, seat_1, table_id, result, verdicts = row
    decoded = _RESULTS.decode(result) if result else None
    return Pairing(number, (seat_0, seat_1), table_id, decoded, _VERDICTS.decode(verdicts or "[]"))
