"""A tournament before its start, and the next one after its end."""

import asyncio

from fifteentwo.clock import DAY_MS
from fifteentwo.tournaments import director
from tests.support.hosting import post, tables_holding
from tests.support.nights import NAMES, ORGANISER, Night, open_night
from tests.support.rated import key_of
from tests.support.servers import serving

STRANGER = key_of("a stranger")


async def refusal(night, action, player, status, **body):
    return (await night.post(action, player, status, **body))["error"]


async def test_a_new_tournament_has_nine_games_and_a_minute_a_turn(site):
    state = await (await open_night(site, ["Ada"], name=" Tuesday ")).state()
    assert [state[name] for name in ("name", "status", "games")] == ["Tuesday", "waiting", 9]
    assert (state["rules"], state["pairings"]) == ({"clock": 60}, [])
    assert state["entrants"] == [{"entrant": 1, "name": "Ada", "withdrawn": False}]


async def test_bad_settings_are_refused_by_name(site):
    bad = [("name", name) for name in ("", " \u200b", "x" * 41, 7)]
    bad += [("games", games) for games in (0, 16, 1.5, True, "9")]
    bad += [("rules", {"clock": clock}) for clock in (0, 3600, True, "60", None)]
    bad += [("rules", rules) for rules in ({"best_of": 3}, {"variant": "five_card"}, {"target": 60})]
    for field, value in bad:
        answer = await post(site, "/api/tournaments", 400, **{"player": ORGANISER, "name": "A", field: value})
        assert "rule" in answer["message"] if field == "rules" else field in answer["message"]


async def test_a_key_has_one_entry_and_a_name_has_one_owner(each_database_url):
    async with serving(each_database_url) as site, serving(each_database_url) as other:
        night = await open_night(site, ["Zoë\0"])
        both = [night, Night(other, night.id)]
        joins = [each.post("join", key_of("Bo"), name=f"Bo {n}") for n in range(3) for each in both]
        assert await asyncio.gather(*joins) == [{"entrant": 2}] * 6
        for name in (" ZOE ", "Zoe\u0308\u200b", "\uff3aoe"):
            assert await refusal(night, "join", STRANGER, 409, name=name) == "name_taken"
        await night.start()
        assert await night.post("join", key_of("Bo"), name="Zoë") == {"entrant": 2}
        assert await refusal(night, "join", STRANGER, 409, name="Cy") == "already_started"
        assert (await both[1].state())["entrants"][0]["name"] == "Zoë\0"


async def test_counting_must_be_understood(site):
    night = await open_night(site, ["Ada"], rules={"counting": "muggins"})
    assert await refusal(night, "join", STRANGER, 409, name="Bo") == "rules_not_understood"


async def test_only_the_organiser_starts_removes_or_cancels(site):
    night = await open_night(site, ["Ada"])
    assert await refusal(night, "start", ORGANISER, 409) == "too_few"
    await night.enter("Bo")
    for player in (STRANGER, night.keys["Ada"]):
        for action in ("start", "withdraw", "cancel", "next"):
            assert await refusal(night, action, player, 403, entrant=2) == "forbidden"
    assert await refusal(night, "withdraw", STRANGER, 403) == "forbidden"
    await asyncio.gather(night.start(), night.start())
    started = await night.state()
    await night.start()
    assert await night.state() == started
    assert [bool(each["table"]) for each in started["pairings"]] == [True] + [False] * 8
    assert await refusal(night, "cancel", ORGANISER, 409) == "already_started"


async def test_leaving_frees_the_name_but_a_second_removal_finds_nobody(site):
    night = await open_night(site, NAMES[:2])
    await night.withdraw("Ada")
    await night.post("withdraw", ORGANISER, entrant=2)
    await night.enter("Bo", STRANGER)
    await night.post("withdraw", ORGANISER, entrant=2)
    assert (await night.state())["entrants"] == [{"entrant": 3, "name": "Bo", "withdrawn": False}]


async def test_one_that_never_starts_expires_even_after_a_restart(each_database_url):
    async with serving(each_database_url) as site:
        waiting = await open_night(site, ["Zebedee"])
        begun = await open_night(site, NAMES[:2], start=True)
        state = await waiting.state()
    assert state["expires_at"] - state["created_at"] == 30 * DAY_MS
    async with serving(each_database_url) as site:
        follower = await Night(site, waiting.id).follow()
        site.clock.suspend(30 * DAY_MS // 1000)
        assert await site.clock.run_until(follower.close_code(), step_s=20) == 4404
        assert (await site.http.get(waiting.path)).status_code == 404
        assert not await tables_holding(site.services.store, "Zebedee")
        assert (await site.http.get(begun.path)).status_code == 200


async def test_an_organiser_may_have_only_so_many_waiting(site, monkeypatch):
    monkeypatch.setattr(director, "MOST_WAITING", 2)
    nights = [await open_night(site) for _ in range(2)]
    assert (await post(site, "/api/tournaments", 409, player=ORGANISER, name="A"))["error"] == "too_many"
    await nights[0].post("cancel", ORGANISER)
    await open_night(site)


async def test_a_request_that_is_repeated_with_its_nonce_makes_one_tournament(site, monkeypatch):
    first, second = await asyncio.gather(*(open_night(site, nonce="abc") for _ in range(2)))
    assert first.id == second.id
    others = [{"nonce": "xyz"}, {"nonce": "abc", "games": 3}, {"nonce": "abc", "organiser": STRANGER}, {}, {}]
    assert len({first.id, *[(await open_night(site, **each)).id for each in others]}) == 6
    monkeypatch.setattr(director, "MOST_WAITING", 1)
    assert (await open_night(site, nonce="abc")).id == first.id


async def test_next_week_is_opened_once_with_the_same_settings(each_database_url):
    async with serving(each_database_url) as site:
        last = await open_night(site, NAMES[:2], games=3, rules={"target": 61, "clock": 30}, start=True)
        assert await refusal(last, "next", ORGANISER, 409) == "in_play"
        await last.withdraw("Ada")
        follower = await last.follow()
        first, second = await asyncio.gather(last.post("next", ORGANISER), last.post("next", ORGANISER))
        assert first == second
        following = Night(site, first["tournament"])
        state = await following.state()
        assert (state["name"], state["games"], state["rules"]) == ("Tuesday", 3, {"target": 61, "clock": 30})
        assert (state["status"], state["entrants"], state["previous"]) == ("waiting", [], last.id)
        assert (await follower.frame("tournament"))["next"] == following.id
        await following.post("cancel", ORGANISER)
        assert (await follower.frame("tournament"))["next"] is None


async def test_my_list_leads_back_to_the_night_and_its_table(each_database_url):
    async with serving(each_database_url) as site:
        night = await open_night(site, NAMES[:3], start=True)
        table = (await night.pairing("Ada", 1))["table"]
        ada, organiser, stranger = [
            await post(site, "/api/my/tables", player=key) for key in (night.keys["Ada"], ORGANISER, STRANGER)
        ]
        assert [(row["table"], row["tournament"]) for row in ada["tables"]] == [(table, night.id)]
        fields = ("tournament", "status", "entrants", "is_organiser", "entrant", "round", "table")
        rows = [[row[name] for name in fields] for row in ada["tournaments"] + organiser["tournaments"]]
        assert rows == [
            [night.id, "playing", 3, False, 1, 1, table],
            [night.id, "playing", 3, True, None, None, None],
        ]
        assert stranger["tournaments"] == []

        for name in NAMES[:3]:
            await night.withdraw(name)
        assert (await post(site, "/api/my/tables", player=ORGANISER))["tournaments"][0][
            "status"
        ] == "finished"
        site.clock.suspend(9 * DAY_MS // 1000)
        assert (await post(site, "/api/my/tables", player=ORGANISER))["tournaments"] == []


async def test_a_key_that_only_waits_for_a_night_is_known(site):
    night = await open_night(site, ["Ada"])
    summaries = [await post(site, "/api/my/summary", player=key) for key in (ORGANISER, night.keys["Ada"])]
    assert [(each["name"], each["nights"]) for each in summaries] == [("", 1), ("Ada", 1)]


async def test_an_unknown_tournament_is_not_found(each_database_url):
    async with serving(each_database_url) as site:
        for name in ("nothing", "%00"):
            for path in ("", "/standings.csv", "/invitation"):
                assert (await site.http.get(f"/api/tournaments/{name}{path}")).json()["error"] == "not_found"
            await Night(site, name).post("join", STRANGER, 404, name="Ada")
            assert await (await site.connect(f"/ws/tournament/{name}")).close_code() == 4404


async def test_a_full_field_on_one_address_enters_and_sits_down_within_the_limits(database_url):
    async with serving(database_url, rate_limits=True) as site:
        night, names = await open_night(site), [f"Player {number}" for number in range(128)]
        for name in names:
            await night.enter(name)
        for name in names:
            await night.follow(night.keys[name])
        assert await refusal(night, "join", STRANGER, 409, name="Late") == "tournament_full"
        await night.start()
        tables = {
            number: each["table"]
            for each in (await night.state())["pairings"][:64]
            for number in each["entrants"]
        }
        for name in names:
            ticket = await post(
                site, f"/api/my/tables/{tables[night.numbers[name]]}", player=night.keys[name]
            )
            assert (await site.sit(ticket)).welcome["seat"] == ticket["seat"]
        assert site.services.places.sockets == 256
