"""A tournament's tables, and what each way of ending one is worth."""

import asyncio
import copy
from unittest.mock import patch

import pytest

from fifteentwo.coach.accounts import LUCK
from fifteentwo.rules import events as ev
from fifteentwo.rules.club import result_of
from fifteentwo.rules.game import Deal, Game
from fifteentwo.rules.record import WrongRecord, check_record
from fifteentwo.rules.step import Step
from fifteentwo.store.database import Deadlocked
from fifteentwo.tables.credentials import hashed
from fifteentwo.tables.listings import count_turns
from fifteentwo.tournaments import director
from tests.support.clock import eventually
from tests.support.hosting import post
from tests.support.nights import NAMES, ORGANISER, open_night
from tests.support.rated import key_of
from tests.support.servers import serving

TO_ARRIVE_S = 301


def spreads_of(night, name, state):
    number = night.numbers[name]
    own = night.pairings_of(name, state)
    return [each["spreads"] and each["spreads"][each["entrants"].index(number)] for each in own]


async def come_alone(night, name, round_number):
    client = await night.sit(name, round_number)
    await client.send(**client.move_for(await client.event("turn")))
    await client.event("shuffled")
    night.site.clock.advance(TO_ARRIVE_S)
    await client.event("table_closed", reason="aborted")


@pytest.mark.parametrize(
    ("reason", "scores", "spread"),
    [
        ("reached_121", (121, 118), 3),
        ("resigned", (20, 80), 10),
        ("resigned", (50, 41), 10),
        ("timed_out", (60, 29), 31),
    ],
)
def test_a_forfeit_is_won_by_the_lead_or_by_ten(reason, scores, spread):
    step = Step(Game("", scores=scores, deal=Deal(number=1)), now=0)
    step.add(ev.GameWon(0, scores, reason, 0, ""))
    assert result_of(step).spreads == (spread, -spread)


async def test_a_table_seats_its_two_by_their_keys_and_gives_five_clocks_to_come(site):
    night = await open_night(site, NAMES[:2], start=True)
    ada, bo = await night.deal(1, "Ada", "Bo")
    opened, shuffle = ada.events[0], await ada.event("turn")
    assert (opened["tournament"], opened["rules"]) == (night.id, {"clock": 60})
    assert shuffle["due"] - shuffle["at"] == 300_000
    assert (await ada.event("seated", name="Ada"))["seat"] == ada.ticket["seat"]
    for body in ({}, {"player": key_of("Cy")}, {"player": ORGANISER}):
        assert (await post(site, f"/api/tables/{ada.table}/join", 409, **body))["error"] == "table_full"
    assert (await site.http.get("/api/tables")).json()["tables"] == []

    await bo.send(type="resign")
    await ada.event("game_won")
    assert (await ada.refused(type="rematch"))["error"] == "illegal_move"
    check_record(record := await site.record(ada.table))
    assert record["version"] == 2
    del (elsewhere := copy.deepcopy(record))["events"][0]["tournament"]
    with pytest.raises(WrongRecord, match="due is"):
        check_record(elsewhere)
    for impossible in ({"rules": {}}, {"rated": True}, {"previous": "table"}):
        with pytest.raises(WrongRecord, match="tournament"):
            check_record(record | {"events": [record["events"][0] | impossible, *record["events"][1:]]})


async def test_the_computer_makes_up_an_odd_field_and_has_no_standing_or_hints(site):
    night = await open_night(site, NAMES[:3], games=1, rules={"target": 61}, start=True)
    [number] = [each["entrants"][0] for each in (await night.state())["pairings"] if None in each["entrants"]]
    [alone] = await night.deal(1, NAMES[number - 1])
    assert alone.events[0]["players"] == ["human", "classic"]
    assert await count_turns(site.services.store, hashed(night.keys[NAMES[number - 1]])) == 1
    assert (await alone.refused(type="hint", turn=alone.open_turn()["seq"]))["error"] == "illegal_move"
    state = await night.play_out()
    mine, its = (await alone.event("game_won"))["scores"]
    standings = {row["entrant"]: row for row in state["standings"]}
    assert (sorted(standings), standings[number]["spread"]) == ([1, 2, 3], mine - its)
    records = [await site.record(each["table"]) for each in state["pairings"]]
    shows = [
        event
        for log in (record["events"] for record in records)
        for event in log
        if event["type"] == "hand_shown" and log[0]["players"][event["seat"]] == "human"
    ]
    assert state["best_hands"][0]["points"] == max(event["points"] for event in shows)


async def test_a_table_opens_when_its_own_two_are_free_and_waits_for_nobody_else(site):
    night = await open_night(site, NAMES[:6], games=2, start=True)
    first, second = (pairings := (await night.state())["pairings"])[:3], pairings[3:]
    awaited = set(second[0]["entrants"])
    for pairing in first:
        if common := awaited & set(pairing["entrants"]):
            assert not (await night.state())["pairings"][3]["table"]
            client = await night.sit(NAMES[common.pop() - 1], 1)
            await client.send(type="resign")
            await client.event("game_won")
    state = await night.once(lambda state: state["pairings"][3]["table"])
    assert [bool(each["table"]) for each in state["pairings"][3:]] == [True, False, False]


async def test_whoever_cancels_forfeits_and_the_record_says_who(site):
    night = await open_night(site, NAMES[:2], games=2, start=True)
    for round_number in (1, 2):
        await (bo := await night.sit("Bo", round_number)).send(type="cancel")
        assert (await bo.event("table_closed"))["seat"] == bo.ticket["seat"]
    state = await night.finished()
    assert (spreads_of(night, "Ada", state), spreads_of(night, "Bo", state)) == ([10, 10], [-10, -10])
    assert not any(each["withdrawn"] for each in state["entrants"])
    check_record(await site.record(bo.table))


async def test_two_misses_running_forfeit_the_rest_but_two_apart_do_not(site):
    night = await open_night(site, NAMES[:2], games=6, start=True)
    await come_alone(night, "Ada", 1)
    await come_alone(night, "Bo", 2)
    await come_alone(night, "Ada", 3)
    await come_alone(night, "Ada", 4)
    state = await night.finished()
    assert spreads_of(night, "Ada", state) == [10, -10, 10, 10, 10, 10]
    assert [bool(each["table"]) for each in state["pairings"]] == [True] * 4 + [False] * 2
    assert [each.get("reason") for each in state["entrants"]] == [None, "absent"]


async def test_a_night_to_which_nobody_comes_ends_by_itself(site):
    night = await open_night(site, NAMES[:3], games=4, start=True)
    state = await site.clock.run_until(night.finished(), step_s=100)
    assert [(row["rank"], row["played"], row["spread"]) for row in state["standings"]] == [(1, 4, -40)] * 3


async def test_a_withdrawal_forfeits_the_game_in_hand_and_the_rest_at_once(site):
    night = await open_night(site, NAMES[:2], games=4, start=True)
    await (await night.sit("Ada", 1)).send(type="resign")
    ada, _ = await night.deal(2, "Ada", "Bo")
    await night.post("withdraw", ORGANISER, entrant=night.numbers["Bo"])
    state = await night.state()
    assert (state["status"], spreads_of(night, "Bo", state)) == ("finished", [10, -10, -10, -10])
    assert [each["ending"] for each in state["pairings"]] == ["resigned"] + ["withdrawn"] * 3
    assert (await ada.event("game_won", reason="resigned"))["seat"] == ada.ticket["seat"]
    await night.withdraw("Ada")
    assert await night.state() == state


async def test_a_result_that_could_not_be_followed_up_is_tried_again_in_seconds(database_url):
    async with serving(database_url) as site:
        night = await open_night(site, NAMES[:2], games=2, start=True)
        with patch.object(director, "advanced", side_effect=Deadlocked) as failing:
            await (await night.sit("Ada", 1)).send(type="resign")
            await eventually(lambda: failing.called)
        started = site.clock.monotonic()
        assert (await site.clock.run_until(night.pairing("Ada", 2)))["table"]
        assert site.clock.monotonic() - started < 3000  # Other deadlines are put off for an hour.


async def test_the_coach_adds_luck_and_accuracy_to_the_standings(site):
    night = await open_night(site, NAMES[:2], games=1, start=True)
    clients = await night.deal(1, "Ada", "Bo")
    await asyncio.gather(*(client.play(until="continue") for client in clients))
    await clients[0].send(type="resign")
    assert [row["coach"] for row in (await night.finished())["standings"]] == [None, None]
    follower = await night.follow()
    site.clock.advance(21)
    coached = {row["entrant"]: row["coach"] for row in (await follower.frame("tournament"))["standings"]}
    review = (await site.http.get(f"/api/tables/{clients[0].table}/review")).json()
    for number, client in enumerate(clients, start=1):
        seat, coach = client.ticket["seat"], coached[number]
        assert coach["luck"] == pytest.approx(
            sum(review["accounts"]["points"][seat][it] for it in LUCK), abs=0.06
        )
        given_up = sum(each["loss"] for each in review["decisions"] if each["seat"] == seat)
        assert (coach["games"], coach["loss"] * coach["decisions"]) == (1, pytest.approx(given_up, abs=1e-4))
