import asyncio

import pytest

from fifteentwo.coach import coach, review
from fifteentwo.coach.advice import advise
from fifteentwo.computer.arena import contestant, play_game
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.worker import Priority
from fifteentwo.rules import events as ev
from fifteentwo.rules import moves
from fifteentwo.web.routes import coaching
from tests.support.games import random_game
from tests.support.stored import store_game


def reviewed(log):
    judged = [review.judge_decision(event, advise(knows)) for event, knows in review.decisions_in(log)]
    return review.make_review(log, judged)


def test_the_experts_own_moves_lose_nothing_and_a_weaker_players_do():
    log = play_game((contestant("expert"), contestant("easy")), "review")
    decisions = (whole := reviewed(log))["decisions"]
    assert [each["seq"] for each in decisions] == [
        event.seq for event in log if isinstance(event, ev.Discarded | ev.CardPlayed)
    ]
    assert all(
        each["loss"] == 0 and each["best"] == each["chosen"] for each in decisions if each["seat"] == 0
    )
    given_up = sum(each["loss"] for each in decisions if each["seat"] == 1)
    assert given_up > 0.05
    experts_luck = (0.5 if log[-1].seat == 0 else -0.5) - given_up
    assert [parts["luck"] for parts in whole["split"]] == pytest.approx(
        [experts_luck, -experts_luck], abs=1e-5
    )


def test_a_decision_is_judged_with_no_card_that_its_seat_could_not_see():
    sitting = random_game(4, target=61)
    for event, knows in review.decisions_in(sitting.events):
        earlier = sitting.log[: event.seq - 1]
        dealt = next(each for each in reversed(earlier) if each["type"] == "dealt")
        laid = {each["card"] for each in earlier[dealt["seq"] :] if each["type"] == "card_played"}
        known = {*knows.hand, *knows.thrown, *(each.card for each in knows.laid)}
        assert known == {*dealt["hands"][event.seat], *laid}
        assert knows.target == 61


def test_luck_and_skill_add_up_and_a_short_count_is_an_error():
    played, resigned = (
        random_game(5, target=61, counting="muggins"),
        random_game(5, until=lambda game: game.seq > 60),
    )
    resigned.move(1, moves.Resign())
    for sitting in (played, resigned):
        whole = reviewed(sitting.events)
        assert bool(whole["miscounts"]) == (sitting is played)
        for seat, parts in enumerate(whole["split"]):
            lost = sum(
                each["loss"] for each in whole["decisions"] + whole["miscounts"] if each["seat"] == seat
            )
            assert parts.pop("result") == (sitting.game.result.seat == seat) == round(sum(parts.values()), 4)
            assert parts["own_errors"] == pytest.approx(-lost, abs=1e-5)
            assert (parts["forfeit"] != 0) == (sitting is resigned)


async def test_a_review_waits_for_the_end_and_is_worked_out_once(site, monkeypatch):
    client = await site.sit(await site.open())
    path = f"/api/tables/{client.table}/review"
    await client.play(until="continue")
    assert (await site.http.get(path)).json()["error"] == "in_play"
    await client.send(type="resign")
    await client.event("game_won")

    jobs, run = [], site.services.worker.run
    monkeypatch.setattr(site.services.worker, "run", lambda *job: (jobs.append(job), run(*job))[1])
    answers = [*await asyncio.gather(site.http.get(path), site.http.get(path)), await site.http.get(path)]
    assert len({answer.text for answer in answers}) == 1
    assert len(jobs) == len(answers[0].json()["decisions"]) == 10
    assert set(answers[0].json()["decisions"][0]) >= {"seq", "seat", "chosen", "best", "loss"}


async def test_a_flood_is_refused_and_shows_progress_and_live_games_go_on(site, monkeypatch):
    run = site.services.worker.run

    def never_review(job, priority):
        return asyncio.Future() if priority == Priority.REVIEW else run(job, priority)

    monkeypatch.setattr(site.services.worker, "run", never_review)
    monkeypatch.setattr(coaching, "PROGRESS_EVERY_S", 0)
    sitting = random_game(1)
    tables = [await store_game(site, sitting, f"game{number}") for number in range(coach.MAX_REVIEWS + 2)]
    answers = await asyncio.gather(
        *(site.http.get(f"/api/tables/{table}/review?progress") for table in tables)
    )
    assert sorted(answer.status_code for answer in answers) == [202] * coach.MAX_REVIEWS + [503] * 2
    assert {answer.json().get("done") for answer in answers} == {0, None}
    assert await (await site.sit(await site.open(("human", "expert")))).play(until="continue")


def test_the_same_needs_are_worth_the_same_in_a_game_to_61():
    hand = ("5H", "5S", "6C", "7D", "JH", "KD")
    short, long = Knowledge(0, 61, (50, 55), hand=hand), Knowledge(0, 121, (110, 115), hand=hand)
    assert advise(short) == advise(long) != advise(Knowledge(0, 121, (50, 55), hand=hand))
