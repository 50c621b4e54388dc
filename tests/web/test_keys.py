"""What the page asks the server about a player's key."""

import pytest
import segno

from fifteentwo.web.limits import KEY_CHECKS, KEY_LINKS
from tests.support.servers import serving

KEY = "0123456789abcdef" * 2
ORIGIN = "https://cards.example"


async def summary(site, player):
    return (await site.http.post("/api/my/summary", json={"player": player})).json()


async def test_a_summary_counts_one_keys_games_and_gives_its_latest_name(each_database_url):
    async with serving(each_database_url) as site:
        finished = await site.sit(await site.open(player=KEY, name="Rob"))
        await finished.play(until="discard")
        await finished.send(type="resign")
        await finished.event("game_won")
        undealt = await site.sit(await site.open(player=KEY))
        await undealt.send(type="resign")
        await undealt.settle()
        site.clock.advance(1)
        await site.join((await site.open(("human", "human"), name="Ada"))["table"], player=KEY, name="Robin")
        site.clock.advance(1)
        await site.open(player=KEY)
        await site.open(("human", "human"), player=KEY)

        assert await summary(site, KEY) == {
            "name": "Robin",
            "finished": 1,
            "playing": 2,
            "waiting": 1,
            "nights": 0,
            "dailies": 0,
        }
        assert await summary(site, KEY.upper()) == {
            "name": "",
            "finished": 0,
            "playing": 0,
            "waiting": 0,
            "nights": 0,
            "dailies": 0,
        }


async def test_a_keys_link_has_it_in_the_fragment_and_is_neither_cached_nor_logged(site, caplog):
    caplog.set_level("DEBUG")
    response = await site.http.post("/api/my/link", json={"player": KEY, "origin": ORIGIN})
    link = response.json()
    assert (link["url"], response.headers["Cache-Control"]) == (f"{ORIGIN}/key#{KEY}", "no-store")
    code = segno.make_qr(f"{ORIGIN}/key#{KEY}", error="m")
    assert [list(map(int, row)) for row in link["qr"]] == list(map(list, code.matrix))
    assert KEY not in caplog.text


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"player": "short", "origin": ORIGIN}, 400),
        ({"player": KEY, "origin": "javascript:alert(1)"}, 400),
        ({"player": KEY}, 400),
        ({"player": KEY, "origin": "x" * 5000}, 413),
    ],
)
async def test_a_bad_request_for_a_link_is_refused(site, body, status):
    assert (await site.http.post("/api/my/link", json=body)).status_code == status


@pytest.mark.parametrize(("path", "rate"), [("summary", KEY_CHECKS), ("link", KEY_LINKS)])
async def test_an_address_may_ask_only_so_often(database_url, path, rate):
    async with serving(database_url, rate_limits=True) as site:
        body = {"player": KEY, "origin": ORIGIN}
        answers = [await site.http.post(f"/api/my/{path}", json=body) for _ in range(rate.burst + 1)]
    assert [answer.status_code for answer in answers] == [200] * rate.burst + [429]
