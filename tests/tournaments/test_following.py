"""A tournament's socket."""

import asyncio
import json

from fifteentwo.tables.credentials import hashed
from fifteentwo.tournaments.feed import Follower
from fifteentwo.web.sockets.connection import Connection, Sender
from tests.support.clock import eventually
from tests.support.nights import NAMES, ORGANISER, Night, open_night
from tests.support.rated import key_of
from tests.support.servers import serving
from tests.support.stored import reads_by


async def live(client, condition):
    """Follows the frames as the page does, into the client's `state` and `live`."""
    while True:
        frame = await client.receive()
        if frame["type"] == "changes":
            client.state, client.live = (
                changed(client.state, frame["state"]),
                changed(client.live, frame["live"]),
            )
        elif frame["type"] == "live":
            client.live = frame
        else:
            client.state = frame
            continue
        if condition(client.live):
            return client.live


def changed(before, changes):
    after = before | changes
    for name, change in changes.items():
        if isinstance(before[name], list) and isinstance(change, dict):
            after[name] = [change.get(str(index), row) for index, row in enumerate(before[name])]
    return after


async def test_the_state_comes_at_once_and_after_a_change_at_any_process(each_database_url):
    async with serving(each_database_url) as site, serving(each_database_url) as other:
        night = await open_night(site, NAMES[:2], rules={"clock": 3599})
        follower = await Night(other, night.id).follow()
        assert follower.state == {"type": "tournament", **await night.state()}
        await night.start()

        async def until_a_table_opens():
            while True:
                frame = await follower.receive()
                if any(each["table"] for each in frame["pairings"]):
                    return frame

        frame = await other.clock.run_until(until_a_table_opens())
        assert frame == {"type": "tournament", **await night.state()}
        assert not any(hashed(key) in json.dumps(frame) for key in (ORGANISER, *night.keys.values()))


async def test_hello_tells_each_who_they_are_and_who_is_here(site):
    night = await open_night(site, ["Ada"])
    organiser, bo = await night.follow(ORGANISER), await night.follow(key_of("Bo"))
    frame = await live(organiser, bool)
    assert (frame["entrant"], frame["is_organiser"], frame["here"]) == (None, True, [])
    await night.enter("Bo")
    assert not (await live(bo, lambda frame: frame["entrant"] == 2))["is_organiser"]
    second_tab = await night.follow(key_of("Bo"))
    assert (await second_tab.frame("live"))["here"] == [2]
    await bo.socket.close()
    await night.follow(night.keys["Ada"])
    await live(organiser, lambda frame: frame["here"] == [1, 2])
    await second_tab.socket.close()
    await live(organiser, lambda frame: frame["here"] == [1])
    for message in ({"type": "hello"}, {"type": "resign"}):
        assert (await organiser.refused(**message))["error"] == "bad_message"


async def test_presence_crosses_processes_and_is_forgotten_when_it_is_not_repeated(postgres_url):
    async with serving(postgres_url) as site, serving(postgres_url) as other:
        night = await open_night(site, ["Ada"])
        await (await night.follow(night.keys["Ada"])).frame("live")
        organiser = await Night(other, night.id).follow(ORGANISER)
        await live(organiser, lambda frame: frame["here"] == [1])
        # The first process's clock stands still, so it falls silent.
        await other.clock.run_until(live(organiser, lambda frame: frame["here"] == []))
        await site.clock.run_until(live(organiser, lambda frame: frame["here"] == [1]))


async def test_scores_come_in_small_frames_and_only_to_those_who_said_hello(site):
    night = await open_night(site, NAMES[:2], start=True)
    plain, page = await night.follow(), await night.follow(ORGANISER)
    [game] = (await live(page, bool))["games"]
    assert (game["scores"], game["awaited"]) == ([0, 0], [0, 1])
    clients = await night.deal(1, "Ada", "Bo")
    await asyncio.gather(*(client.play(until="continue") for client in clients))
    pegs = {event["seat"]: event["to"] for event in clients[0].events if event["type"] == "pegs_moved"}
    expected = [{"table": game["table"], "scores": [pegs.get(seat, 0) for seat in (0, 1)]}]
    await live(page, lambda frame: frame["games"] == expected)
    await plain.send(type="ping")
    assert await plain.receive() == {"type": "pong"}


async def test_after_hello_a_result_costs_only_what_it_changed(site):
    night = await open_night(site, NAMES[:6], games=15, start=True)
    page = await night.follow(ORGANISER)
    await live(page, bool)
    await (await night.sit("Ada", 1)).send(type="cancel")
    while not (frame := await page.receive())["state"]:
        pass
    assert len(json.dumps(frame)) < len(json.dumps(page.state)) / 3
    page.state, page.live = changed(page.state, frame["state"]), changed(page.live, frame["live"])
    for name in NAMES[:6]:
        await night.withdraw(name)
    await live(page, lambda _: page.state["status"] == "finished")
    assert (page.state, page.live["games"]) == ({"type": "tournament", **await night.state()}, [])
    await page.socket.close()
    await eventually(lambda: night.id not in site.services.feeds)


async def test_more_followers_and_more_time_cost_no_reads(site):
    night = await open_night(site, NAMES[:2])
    await (await night.follow(ORGANISER)).frame("live")
    with reads_by(site) as fetch:
        for _ in range(3):
            await (await night.follow(ORGANISER)).frame("live")
            site.clock.advance(6)
    assert not [call for call in fetch.call_args_list if "tournament" in call.args[0]]


async def test_a_follower_that_is_behind_gets_only_the_newest_state(site):
    night, reads_again, sent = await open_night(site), asyncio.Event(), []

    async def send(message):
        await reads_again.wait()
        sent.append(message["text"])

    slow, quick = Connection(None, send, Sender()), await night.follow()
    slow.send(" " * 20_000)
    with site.services.feeds.followed_by(night.id, Follower(slow)):
        for name in NAMES[:3]:
            await night.enter(name)
            await quick.frame("tournament")
        reads_again.set()
        await eventually(lambda: sent[1:])
    assert [len(json.loads(text)["entrants"]) for text in sent[1:]] == [3]
