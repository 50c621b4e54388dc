"""Keeps what this version stores, for later ones to open. Once a release: python -m tests.releases.make"""

import asyncio
import gzip
import json
import subprocess
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.postgres import find_or_install
from tests.support.browsing import action, choose_options, chromium, next_step
from tests.support.hosting import post
from tests.support.nights import open_night
from tests.support.postgres import PostgresServer
from tests.support.rated import key_of, make_profile, play_rated
from tests.support.servers import serving

FOLDER = Path(__file__).parent / version("fifteentwo")
PLAYER = "KeptForLaterVersions"
WEEK_S = 7 * 24 * 60 * 60


async def play_games(database_url):
    """Returns what a later version must find."""
    async with serving(database_url) as site:
        standard = await site.sit(await site.open(name="<i>Zoë</i>", player=PLAYER))
        await standard.send(type="hint", turn=(await standard.play(until="discard"))["seq"])
        await standard.frame("hint")
        await standard.play()
        await site.http.get(f"/api/tables/{standard.table}/review")

        rules = {"target": 61, "counting": "muggins", "best_of": 3}
        first = await site.sit(await site.open(("human", "easy"), player=PLAYER, rules=rules))
        await first.play()
        await first.send(type="rematch")
        second = await site.sit(first.ticket | {"table": (await first.event("rematch_started"))["table"]})
        await second.play(until="count")

        paused = await site.sit(await site.open(player=PLAYER, rules={"best_of": 5}))
        await paused.send(type="resign")
        await paused.event("game_won")

        cancelled = await site.sit(await site.open(("human", "human")))
        await cancelled.send(type="resign")
        await cancelled.event("table_closed")

        rules = {"variant": "three_handed", "clock": WEEK_S}
        variant = await site.sit(await site.open(("human", "easy", "classic"), rules=rules))
        await variant.play()
        finished = (standard, first, cancelled, variant)
        return {
            "player": PLAYER,
            "records": {each.table: await site.record(each.table) for each in finished},
            "paused_match": {"table": paused.table, "wins": [0, 1]},
            "in_play": {"ticket": second.ticket, "events": second.events},
            "slow_game": await begin_slow_game(site),
            "night": await begin_night(site),
            "answers": await fill_the_rest(site),
        }


async def begin_slow_game(site):
    clients = await site.two_people(rules={"clock": WEEK_S, "target": 61})
    await asyncio.gather(*(client.play(until="discard") for client in clients))
    return [client.ticket for client in clients]


async def begin_night(site):
    """Its first game is played, and its second is open."""
    night = await open_night(site, ("Ada", "Bo"), start=True, games=2, rules={"target": 61})
    await asyncio.gather(*(night.play(name, [1]) for name in night.keys))
    await night.pairing("Ada", 2)
    return {"id": night.id, "keys": night.keys, "numbers": night.numbers}


async def fill_the_rest(site):
    """Returns questions, each with the answer that a later version must still give."""
    winner, loser = key_of("winner"), key_of("loser")
    await make_profile(site, winner, "Bérénice")
    await make_profile(site, loser, "Cyril")
    rated = await play_rated(site, winner, loser)
    await post(site, "/api/my/blocks", player=winner, block="Cyril")
    await post(site, "/api/reports", player=winner, reason="other", table=rated, note="Kept")
    daily = {"player": winner, "today": "2026-01-01", "day": "2026-01-01"}
    for number, position in enumerate((await post(site, "/api/daily", **daily))["positions"]):
        cards = position["playable"][:1] if position["starter"] else position["hand"][:2]
        await post(site, "/api/daily/attempts", **daily, number=number, cards=cards)
    questions = [
        ("GET", "/api/players/cyril", None),
        ("GET", f"/api/tables/{rated}/players", None),
        ("GET", "/api/push/key", None),
        ("POST", "/api/my/blocks", {"player": winner}),
        ("POST", "/api/daily", daily),
    ]
    return [
        [method, path, body, (await site.http.request(method, path, json=body)).raise_for_status().json()]
        for method, path, body in questions
    ]


async def browser_storage(database_url):
    async with serving(database_url) as site, chromium() as browser:
        page = await browser.new_page()
        await page.goto(f"{site.url}/?lang=fr&speed=instant")
        await choose_options(page, "invite", name="Zoë")
        await choose_options(page, "play-computer", level="easy")
        await page.click(action("play-computer"))
        await next_step(page)
        await page.goto(f"{site.url}/learn")
        await page.wait_for_selector("[data-step=aim]")
        await page.keyboard.press("n")
        await page.wait_for_selector("[data-step=join]")
        await page.goto(f"{site.url}/counting")
        await page.fill("[name=points]", "19")  # which no hand scores
        await page.click(action("count"))
        await page.wait_for_selector(".marks")
        return await page.evaluate("({ ...localStorage })")


def keep(name, content):
    (FOLDER / name).write_bytes(gzip.compress(content, mtime=0))


def main():
    FOLDER.mkdir()
    with TemporaryDirectory() as scratch:
        file = Path(scratch) / "games.db"
        expected = asyncio.run(play_games(f"sqlite:///{file}"))
        storage = asyncio.run(browser_storage(f"sqlite:///{file}"))
        keep("sqlite.db.gz", file.read_bytes())
    keep("sqlite.json.gz", json.dumps(expected).encode())
    keep(
        "records.jsonl.gz", "".join(json.dumps(each) + "\n" for each in expected["records"].values()).encode()
    )
    (FOLDER / "browser.json").write_text(json.dumps(storage, indent=2) + "\n", "utf-8")
    with PostgresServer(programs := find_or_install()) as postgres:
        url = postgres.empty_database()
        keep("postgres.json.gz", json.dumps(asyncio.run(play_games(url))).encode())
        dump = subprocess.check_output(
            [programs / "pg_dump", "--inserts", "--no-owner", "--no-comments", url]
        )
        # Less psql's own commands, so that any client can run it.
        keep(
            "postgres.sql.gz", b"".join(line for line in dump.splitlines(True) if not line.startswith(b"\\"))
        )


if __name__ == "__main__":
    main()
