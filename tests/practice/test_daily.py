"""The daily five, as the page asks for them. The server's clock stands at the start of 2026, in UTC."""

import asyncio
from datetime import date

import pytest

from fifteentwo.clock import Clock
from fifteentwo.computer.worker import NoAnswer
from fifteentwo.practice import daily
from fifteentwo.practice.days import streak_of
from fifteentwo.store.queries.daily import Attempt
from tests.support.clock import StillClock
from tests.support.hosting import command
from tests.support.rated import key_of
from tests.support.servers import serving

ADA, BO, CY = map(key_of, ("Ada", "Bo", "Cy"))
TODAY = "2026-01-01"
HOUR_S = 60 * 60


async def look(site, player=ADA, today=TODAY, **body):
    return await site.http.post("/api/daily", json={"player": player, "today": today, **body})


async def attempt(site, number, cards, player=ADA, today=TODAY, day=None):
    body = {"player": player, "today": today, "day": day or today, "number": number, "cards": cards}
    return await site.http.post("/api/daily/attempts", json=body)


def a_move(position):
    return position["playable"][:1] if position["starter"] else position["hand"][:2]


async def finish(site, player=ADA, today=TODAY, day=None):
    positions = (await look(site, player, today, day=day)).json()["positions"]
    for number, position in enumerate(positions):
        answer = await attempt(site, number, a_move(position), player, today, day)
    return answer.json()


async def test_an_answer_comes_only_after_the_attempt_and_the_first_attempt_stands(each_database_url):
    async with serving(each_database_url) as site:
        before = await look(site)
        assert before.json()["attempts"] == [None] * 5
        assert not any(word in before.text for word in ("chance", "options", "is_best"))

        move = a_move(before.json()["positions"][0])
        first, *rest = (await attempt(site, 0, move[::-1])).json()["attempts"]
        assert (first["cards"], first["others"], len(first["options"]), rest) == (move, [], 15, [None] * 4)
        assert (await look(site, BO)).json() == before.json()

        best, worst = first["best"][0], first["options"][-1]["cards"]
        assert (await attempt(site, 0, worst)).json()["attempts"][0] == first
        await asyncio.gather(*(attempt(site, 0, best, player) for player in (BO, BO, CY)))
        bos = (await look(site, BO)).json()
        assert bos["days"] == {TODAY: [True, None, None, None, None]}
        assert sum(other["players"] for other in bos["attempts"][0]["others"]) == 2
        assert (await look(site)).json()["attempts"][0]["others"] == [{"cards": best, "players": 2}]
        assert not (await attempt(site, 0, worst, key_of("Di"))).json()["attempts"][0]["is_best"]


async def test_a_day_is_made_once_and_a_changed_coach_does_not_change_it(each_database_url, monkeypatch):
    plans, plan_for = [], daily.plan_for
    monkeypatch.setattr(daily, "plan_for", lambda day: plans.append(day) or plan_for(day))
    async with serving(each_database_url) as site:
        answers = await asyncio.gather(*(look(site, player) for player in (ADA, BO, CY)))
    async with serving(each_database_url) as restarted:
        answers.append(await look(restarted))
    assert [answer.json() for answer in answers] == [answers[0].json()] * 4
    assert plans == [date(2026, 1, 1)]


async def test_two_processes_that_make_a_day_at_once_both_serve_the_first(postgres_url, monkeypatch):
    versions = iter([daily.plan_for(date(2026, 1, 1)), daily.plan_for(date(2026, 1, 2))])
    monkeypatch.setattr(daily, "plan_for", lambda day: next(versions))
    async with serving(postgres_url) as one, serving(postgres_url) as other:
        first, second = await asyncio.gather(look(one), look(other))
    assert first.json() == second.json()
    assert next(versions, None) is None


async def test_a_player_has_one_set_for_each_of_their_own_days_and_the_streak_holds(site):
    """In California, at 4 in the afternoon, UTC's day is already the next."""
    assert (await finish(site, today="2025-12-31"))["streak"] == {"current": 1, "best": 1}
    site.clock.suspend(9 * HOUR_S)
    next_morning = (await look(site)).json()
    assert (next_morning["attempts"], next_morning["streak"]["current"]) == ([None] * 5, 1)
    assert (await finish(site))["streak"] == {"current": 2, "best": 2}
    assert (await finish(site, BO, day="2025-12-31"))["streak"] == {"current": 0, "best": 0}


async def test_a_wrong_clock_opens_no_day_early(site):
    assert (await look(site, today="2031-05-05")).json()["day"] == TODAY
    assert (await look(site, today="1970-01-01")).json()["day"] == "2025-12-31"
    for day in ("2026-01-02", "2024-12-31", "0001-01-01"):
        assert (await look(site, today="2026-01-02", day=day)).status_code == 404
        assert (await attempt(site, 0, ["AS", "AH"], today="2026-01-02", day=day)).status_code == 404


async def test_a_bad_attempt_is_refused_and_uses_up_nothing(site):
    discard, play, *_ = (await look(site)).json()["positions"]
    for number, cards, status in [
        (0, discard["hand"][:1], 409),
        (0, discard["hand"][:1] * 2, 409),
        (1, play["thrown"][:1], 409),
        (0, ["ace"], 400),
        (5, a_move(discard), 400),
    ]:
        assert (await attempt(site, number, cards)).status_code == status
    assert (await look(site, today="31/12/2025")).status_code == 400
    assert (await look(site)).json()["days"] == {}


async def test_a_day_that_the_worker_fails_at_is_made_when_it_is_next_asked_for(site, monkeypatch):
    async def fail(*_):
        raise NoAnswer("it died")

    with monkeypatch.context() as patch:
        patch.setattr(site.services.worker, "run", fail)
        assert (await look(site)).status_code == 503
    assert (await look(site)).status_code == 200


async def test_attempts_follow_the_key_until_it_is_forgotten_or_lapses(each_database_url):
    long_ago = StillClock(Clock().now_ms() - 40 * 24 * HOUR_S * 1000)
    async with serving(each_database_url, long_ago) as site:

        async def days_begun(player):
            return (await site.http.post("/api/my/summary", json={"player": player})).json()["dailies"]

        day = (await look(site)).json()
        for player in (ADA, BO, CY):
            await attempt(site, 0, a_move(day["positions"][0]), player, day["today"])
        await site.http.post("/api/my/forget", json={"player": ADA})
        assert [await days_begun(player) for player in (ADA, BO, CY)] == [0, 1, 1]

        site.clock.suspend(40 * 24 * HOUR_S)
        await attempt(site, 1, a_move(day["positions"][1]), BO, day["today"])
        assert await command(site, "prune", "--older-than", 7) == "deleted 0 tables, 1 lapsed daily record\n"
        assert [await days_begun(player) for player in (BO, CY)] == [1, 0]


def attempts_on(day, on_the_day=5, later=0):
    late = [False] * later
    return [Attempt(date(2026, 1, day), *each) for each in numbered([True] * on_the_day + late)]


def numbered(timings):
    return [(number, (), False, is_on_the_day) for number, is_on_the_day in enumerate(timings)]


@pytest.mark.parametrize(
    ("days", "current", "best"),
    [
        ([attempts_on(8), attempts_on(9), attempts_on(10)], 3, 3),
        ([attempts_on(8), attempts_on(9), attempts_on(10, 4)], 2, 2),
        ([attempts_on(7), attempts_on(8)], 0, 2),
        ([attempts_on(7), attempts_on(8), attempts_on(9, 0, later=5), attempts_on(10)], 1, 2),
        ([attempts_on(8), attempts_on(9, 3, later=2), attempts_on(10)], 3, 3),  # over midnight
        ([attempts_on(10), attempts_on(11)], 2, 2),  # before a flight west
    ],
)
def test_a_streak_is_of_days_begun_on_the_day_and_finished(days, current, best):
    attempts = [each for day in days for each in day]
    assert streak_of(attempts, date(2026, 1, 10)) == {"current": current, "best": best}
