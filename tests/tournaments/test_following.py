"""A tournament's socket."""

import asyncio
import json
from unittest.mock import Mock

from fifteentwo.tables.credentials import hashed
from fifteentwo.tournaments.feed import Follower
from tests.support.clock import eventually
from tests.support.nights import NAMES, ORGANISER, Night, open_night
from tests.support.rated import key_of
from tests.support.servers import serving
from tests.support.stored import reads_by


async def live(client, condition):
    while not condition(frame := await client.frame("live")):
        pass
    return frame


async def test_the_state_comes_at_once_and_after_a_change_at_any_process(each_database_url):
    async with serving(each_database_url) as site, serving(each_database_url) as other:
        night = await open_night(site, NAMES[:2])
        follower = await Night(other, night.id).follow()
        assert follower.welcome == {"type": "tournament", **await night.state()}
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
    assert {"entrant": None, "is_organiser": True, "here": []}.items() <= (
        await organiser.frame("live")
    ).items()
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
    [game] = (await page.frame("live"))["games"]
    assert (game["scores"], game["awaited"]) == ([0, 0], [0, 1])
    clients = await night.deal(1, "Ada", "Bo")
    await asyncio.gather(*(client.play(until="continue") for client in clients))
    pegs = {event["seat"]: event["to"] for event in clients[0].events if event["type"] == "pegs_moved"}
    expected = [{"table": game["table"], "scores": [pegs.get(seat, 0) for seat in (0, 1)]}]
    await live(page, lambda frame: frame["games"] == expected)
    await plain.send(type="ping")
    assert await plain.receive() == {"type": "pong"}


async def test_more_followers_and_more_time_cost_no_reads(site):
    night = await open_night(site, NAMES[:2])
    await (await night.follow(ORGANISER)).frame("live")
    with reads_by(site) as fetch:
        for _ in range(3):
            await (await night.follow(ORGANISER)).frame("live")
            site.clock.advance(6)
    assert not [call for call in fetch.call_args_list if "tournament" in call.args[0]]


async def test_a_follower_that_is_behind_gets_only_the_newest_state(site):
    night, slow = await open_night(site), Mock(is_behind=True)
    quick = await night.follow()
    with site.services.feeds.followed_by(night.id, Follower(slow)):
        for name in NAMES[:3]:
            await night.enter(name)
            await quick.frame("tournament")
        slow.is_behind = False
        slow.when_emptied.call_args.args[0]()
        await eventually(lambda: slow.send.called)
    assert [len(json.loads(call.args[0])["entrants"]) for call in slow.send.call_args_list] == [3]
