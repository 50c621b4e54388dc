import asyncio
import json
import sqlite3
import threading
import time
from contextlib import closing
from subprocess import PIPE
from types import SimpleNamespace

import pytest

from fifteentwo.cli import watch
from fifteentwo.cli.commentary import Commentator
from fifteentwo.rules import events as ev
from tests.support.servers import FIFTEENTWO, environment, run_command, site_at

NASTY = "<i>Zoë</i>\x1b[2J\x9b\n\u202e"


async def test_a_game_is_told_in_plain_text_or_json(site):
    client = await site.sit(await site.open(name=NASTY))
    await client.play()
    told = await asyncio.to_thread(run_command, "watch", f"{site.url}/t/{client.table}?lang=fr")
    as_json = await asyncio.to_thread(run_command, "watch", f"{site.url}/watch/{client.table}", "--json")

    assert r"<i>Zoë</i>\x1b[2J\x9b\n\u202e sits down." in told.stdout
    assert " wins. " in told.stdout.splitlines()[-1]
    events = [json.loads(line) for line in as_json.stdout.splitlines()]
    assert (len(events), events[1]["name"]) == (len(client.events), NASTY)
    for done in (told, as_json):
        assert done.returncode == 0
        assert done.stdout.replace("\n", "").isprintable()


async def test_watching_goes_on_across_a_restart(server):
    async with site_at(server.url) as site:
        ticket = await site.open()
        command = [*FIFTEENTWO, "watch", f"{server.url}/t/{ticket['table']}", "--json"]
        watcher = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE, env=environment())
        first_line = await watcher.stdout.readline()
        server.kill()
        server.start()
        await (await site.sit(ticket)).send(type="resign")
        rest, complaints = await watcher.communicate()
    assert [json.loads(line)["seq"] for line in (first_line + rest).splitlines()] == [1, 2, 3, 4, 5]
    assert b"trying again" in complaints


@pytest.mark.parametrize(("path", "complaint"), [("/t/nowhere", "no such table"), ("", "not a table's link")])
async def test_a_bad_link_gets_one_line(site, path, complaint):
    done = await asyncio.to_thread(run_command, "watch", site.url + path)
    assert done.returncode != 0
    assert done.stderr.count("\n") == 1
    assert complaint in done.stderr


@pytest.mark.parametrize("is_played_past", [False, True], ids=["shorter", "played past"])
async def test_a_restored_backup_ends_the_watch_and_no_other_game_is_told(
    site, tmp_path, monkeypatch, is_played_past
):
    awake = threading.Event()
    monkeypatch.setattr(
        watch, "time", SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: awake.wait(20))
    )
    player = await site.sit(await site.open())
    with (
        closing(sqlite3.connect(tmp_path / "games.db")) as live,
        closing(sqlite3.connect(":memory:")) as backup,
    ):
        live.backup(backup)
        await player.play(until="play")
        link = f"{site.url}/t/{player.table}"
        watcher = asyncio.create_task(asyncio.to_thread(run_command, "watch", link, "--json"))
        while not (await player.frame("presence"))["watching"]:
            pass
        backup.backup(live)
    assert await site.clock.run_until(player.close_code()) == 1013
    if is_played_past:
        await (await site.sit(player.ticket)).play(until="continue")
    awake.set()
    done = await watcher
    assert (done.returncode, len(done.stdout.splitlines())) == (1, len(player.events))
    assert "restored backup" in done.stderr


async def test_tv_is_found_and_house_rules_hints_and_a_closed_table_are_told(site):
    player = await site.sit(await site.open(public=True, rules={"counting": "manual"}))
    await player.send(type="hint", turn=(await player.play(until="discard"))["seq"])
    await player.frame("hint")
    watcher = asyncio.create_task(asyncio.to_thread(run_command, "watch", f"{site.url}/tv"))
    while not (await player.frame("presence"))["watching"]:
        pass
    await player.play(until="continue")
    await player.send(type="resign")
    told = (await watcher).stdout
    assert all(line in told for line in ("Player 1 takes a hint.", "Player 1 counts ", "wins by resignation"))

    host = await site.sit(await site.open(("human", "human")))
    await host.send(type="resign")
    done = await asyncio.to_thread(run_command, "watch", f"{site.url}/t/{host.table}")
    assert done.stdout.endswith("The table is closed: cancelled.\n")


async def test_a_game_of_partners_is_told_by_side_with_whoever_left(site):
    ada, bo, cy, di = clients = await site.people_at("partners", rules={"target": 61})
    await asyncio.gather(*(client.play(until="discard") for client in clients))
    await di.send(type="resign")
    await asyncio.gather(ada.play(), bo.play(), cy.play())
    told = (await asyncio.to_thread(run_command, "watch", f"{site.url}/t/{ada.table}")).stdout
    assert "Ada and Cy 0, Bo and Di 0.\nDi resigns, and classic takes the seat.\n" in told
    assert "Cy puts a card in the crib." in told
    ours, theirs = ada.events[-1]["scores"][:2]
    winners = "Ada and Cy" if ours > theirs else "Bo and classic"
    assert f"{winners} win. Ada and Cy {ours}, Bo and classic {theirs}." in told


def test_the_computer_keeps_its_name_when_that_of_the_person_it_replaced_is_erased():
    commentator = Commentator()
    commentator.describe(ev.TableOpened("", ("human",) * 3, {"variant": "three_handed"}, None))
    commentator.describe(ev.Replaced(2, "classic", "resigned"))
    commentator.erase_names(["Ada", "Bo", ""])
    assert commentator.describe(ev.Go(2)) == "classic says go."
