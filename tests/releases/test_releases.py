"""Whatever a release stored must open whole. The folders beside this file are never edited."""

import asyncio
import gzip
import json
from importlib.metadata import version
from pathlib import Path

import asyncpg
import pytest

from fifteentwo.rules.record import check_record
from tests.support.nights import Night
from tests.support.rated import key_of, make_profile, play_rated
from tests.support.servers import run_command, serving

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def kept(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes())


async def restore(release, database_url, folder):
    """Returns what the release said was in that database."""
    if database_url.startswith("sqlite"):
        (folder / "games.db").write_bytes(kept(release, "sqlite.db"))
        return json.loads(kept(release, "sqlite.json"))
    connection = await asyncpg.connect(database_url)
    await connection.execute(kept(release, "postgres.sql").decode())
    await connection.close()
    return json.loads(kept(release, "postgres.json"))


def test_every_release_is_kept():
    assert {"0.1.0", version("fifteentwo")} <= {folder.name for folder in RELEASES}


@each_release
async def test_its_database_opens_whole_and_its_games_go_on(release, each_database_url, tmp_path):
    expected = await restore(release, each_database_url, tmp_path)
    async with serving(each_database_url) as site:
        for table, record in expected["records"].items():
            assert (await site.record(table))["events"] == record["events"]
        history = (await site.http.post("/api/my/history", json={"player": expected["player"]})).json()
        # The third game was resigned before a deal.
        assert (history["total"], len(history["given_up"])) == (2, 1)
        reviewed = next(iter(expected["records"]))
        assert history["outdated_reviews"] == [reviewed] or release == RELEASES[-1]
        assert (await site.http.get(f"/api/tables/{reviewed}/review")).json()["accounts"]["chance"]
        history = (await site.http.post("/api/my/history", json={"player": expected["player"]})).json()
        assert (history["outdated_reviews"], len(history["points_lost"])) == ([], 1)

        mine = (await site.http.post("/api/my/tables", json={"player": expected["player"]})).json()["tables"]
        assert any(expected["paused_match"].items() <= each.items() for each in mine)

        client = await site.sit(expected["in_play"]["ticket"])
        await client.play()
        assert client.events[: len(expected["in_play"]["events"])] == expected["in_play"]["events"]
        assert max(check_record(await site.record(client.table)).scores) == 61


def holds(later, earlier):
    """Whether an answer is as it was, but for any fields that it has gained."""
    if isinstance(earlier, dict):
        return all(key in later and holds(later[key], value) for key, value in earlier.items())
    if isinstance(earlier, list):
        return len(later) == len(earlier) and all(map(holds, later, earlier))
    return later == earlier


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)  # 0.1.0 had none of these.
async def test_its_players_keep_what_they_had_and_its_slow_game_and_night_go_on(
    release, each_database_url, tmp_path
):
    expected = await restore(release, each_database_url, tmp_path)
    async with serving(each_database_url) as site:
        for method, path, body, answer in expected["answers"]:
            assert holds((await site.http.request(method, path, json=body)).json(), answer), path

        clients = [await site.sit(ticket) for ticket in expected["slow_game"]]
        await asyncio.gather(*(client.play() for client in clients))
        assert max(check_record(await site.record(clients[0].table)).scores) == 61

        night = Night(site, expected["night"]["id"])
        night.keys, night.numbers = expected["night"]["keys"], expected["night"]["numbers"]
        assert [each["played"] for each in (await night.state())["standings"]] == [1, 1]
        assert [each["played"] for each in (await night.play_out())["standings"]] == [2, 2]


@each_release
async def test_its_player_gets_a_profile_that_shows_no_old_game(release, each_database_url, tmp_path):
    key = (await restore(release, each_database_url, tmp_path))["player"]
    async with serving(each_database_url) as site:

        async def post(path):
            return (await site.http.post(path, json={"player": key})).json()

        old_games = (await post("/api/my/history"))["games"]
        assert len(old_games) == 2
        assert (await make_profile(site, key, "Veteran"))["games"] == 0
        page = await post("/api/players/veteran/page")
        assert (page["recent"], page["ratings"], page["accuracy"]) == ([], [], None)

        table = await play_rated(site, key, key_of("newcomer"))
        done = await asyncio.to_thread(run_command, "rebuild", DATABASE_URL=each_database_url)
        assert (done.returncode, done.stderr) == (0, "")
        page = await post("/api/players/veteran/page")
        assert (page["games"], [game["table"] for game in page["recent"]]) == (1, [table])
        marks = {game["table"]: game.get("rated") for game in (await post("/api/my/history"))["games"]}
        assert marks == {table: True} | {game["table"]: None for game in old_games}


@each_release
def test_its_records_verify(release):
    records = kept(release, "records.jsonl")
    done = run_command("verify", "-", stdin=records)
    assert (done.returncode, done.stdout.count("ok:")) == (0, len(records.splitlines()))
