import asyncio
from statistics import fmean

import pytest

from tests.support.servers import run_command

KEY = "m" * 16


async def history(site, player=KEY, **body):
    return (await site.http.post("/api/my/history", json={"player": player, **body})).json()


async def test_my_record_agrees_with_my_logs_and_is_mine_alone(site):
    logs = []
    for level in ("easy", "classic", "classic"):
        client = await site.sit(await site.open((level, "human"), player=KEY, rules={"target": 61}))
        await client.play()
        logs.append(client.events)
    await site.open(player=KEY)  # unfinished, so not counted
    await site.http.get(f"/api/tables/{client.table}/review")
    mine = [event for log in logs for event in log if event.get("seat") == 1]
    shown = [event for event in mine if event["type"] == "hand_shown"]
    pegged = sum(event["points"] for event in mine if event.get("source") == "play")
    deals = sum(event["type"] == "dealt" for log in logs for event in log)

    record = await history(site)
    assert record["means"] == pytest.approx(
        {
            "hand": fmean(event["points"] for event in shown if not event["crib"]),
            "crib": fmean(event["points"] for event in shown if event["crib"]),
            "play": pegged / deals,
        },
        abs=0.006,
    )
    assert record["best_hand"]["points"] == max(event["points"] for event in shown)
    endings = [log[-1] for log in logs[1:]]
    assert record["opponents"]["classic"] == {
        "games": 2,
        "wins": sum(won["seat"] == 1 for won in endings),
        "skunks": sum(won["seat"] == 1 and won["skunk"] for won in endings),
        "skunked": sum(won["seat"] == 0 and won["skunk"] for won in endings),
    }
    assert (record["games"][0]["table"], record["games"][0]["rules"]) == (client.table, {"target": 61})
    assert record["given_up"] == [record["games"][0]["given_up"]]
    assert record["given_up"][0] > 0
    assert len((await history(site, skip=2))["games"]) == 1
    assert (await history(site, player="x" * 16))["total"] == 0

    download = await site.http.post("/api/my/records", json={"player": KEY})
    done = await asyncio.to_thread(run_command, "verify", "-", stdin=download.content)
    assert (done.returncode, done.stdout.count("ok:")) == (0, 3)
    assert (await site.http.post("/api/my/records", json={"player": "x" * 16})).content == b""
