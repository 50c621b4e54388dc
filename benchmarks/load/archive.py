"""Start-up, the lobby and a move, by turns on a new database and on one full of finished games."""

import time
from statistics import median

from tqdm import tqdm

from benchmarks.load import servers
from benchmarks.load.clients import hang_up, open_tables, request
from benchmarks.load.cpu import move_us
from fifteentwo.clock import Clock
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.store import open_store
from fifteentwo.tables.credentials import Secrets

GAMES = 100_000
ROUNDS = 3
_GAMES_AT_ONCE = 250
_COLUMNS = {
    "tables": ("id", "format, secret, public, series, seq, status, players, names, scores, active_at"),
    "moves": ("table_id", "seq, last_seq, events"),
    "seats": ("table_id", "seat, token_hash, player_hash"),
}


async def archive(database_url: str) -> None:
    with servers.fifteentwo(database_url) as server:
        await move_us(server)
    await _fill(database_url)
    with servers.scratch_database("sqlite" if database_url.startswith("sqlite") else "postgres") as empty_url:
        rounds = [[await _measure(url) for url in (empty_url, database_url)] for _ in range(ROUNDS)]
    for what, results in zip(("Few", f"{GAMES:,}"), zip(*rounds, strict=True), strict=True):
        start_up, lobby, move = map(median, zip(*results, strict=True))
        print(
            f"{what} finished games: start-up {start_up:.2f} s, a full lobby {1000 * lobby:.1f} ms, "
            f"a move {move:.0f} µs of CPU"
        )


async def _measure(database_url: str) -> tuple[float, float, float]:
    with servers.fifteentwo(database_url) as server:
        move = await move_us(server)
        await hang_up(player.socket for [player] in await open_tables(server, 50, "classic"))
        lobbies = []
        for _ in range(200):
            started = time.perf_counter()
            await request(server, "GET", "/api/tables")
            lobbies.append(time.perf_counter() - started)
        return server.start_up_s, median(lobbies), move


async def _fill(database_url: str) -> None:
    """Copies the games just played, with all their moves, under new random ids."""
    database = (await open_store(database_url, Clock())).database
    played = [row[0] for row in await database.fetch("SELECT id FROM tables WHERE status = 'won'")]
    new_ids = sorted(Secrets().table_id() for _ in range(GAMES))
    for start in tqdm(range(0, GAMES, _GAMES_AT_ONCE), leave=False, disable=None):
        numbers = range(start, start + _GAMES_AT_ONCE)
        await database.write([_copy(played[number % len(played)], new_ids[number]) for number in numbers])
    [(moves, size)] = await database.fetch(
        "SELECT count(*), sum(length(events)) FROM moves WHERE table_id < $1", new_ids[1000]
    )
    [(games,)] = await database.fetch("SELECT count(*) FROM tables WHERE id < $1", new_ids[1000])
    print(f"A game is {moves / games:.0f} moves and {size / games / 1024:.0f} KiB of JSON")
    await database.close()


def _copy(old_id: str, new_id: str) -> Change:
    table, *rest = (
        Statement(
            f"INSERT INTO {name} ({key}, {columns}) SELECT $1, {columns} FROM {name} WHERE {key} = $2",
            (new_id, old_id),
        )
        for name, (key, columns) in _COLUMNS.items()
    )
    return Change([table], rest)
