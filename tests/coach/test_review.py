import asyncio

import pytest

from fifteentwo.coach import coach
from fifteentwo.coach.accounts import LUCK, PARTS
from fifteentwo.coach.advice import advise
from fifteentwo.coach.deals import deals_in
from fifteentwo.computer.arena import contestant, play_game
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.worker import Priority
from fifteentwo.rules import events as ev
from fifteentwo.rules import judge, moves
from fifteentwo.rules.game import Match
from fifteentwo.rules.house import HouseRules
from fifteentwo.web.routes import coaching
from tests.coach.positions import dealt, reviewed
from tests.support.games import PEOPLE, Sitting, opened, random_game, secret_for
from tests.support.stored import store_game


def luck_of(account):
    return sum(account[kind] for kind in LUCK)


async def test_the_experts_own_moves_lose_nothing_and_a_weaker_players_errors_are_not_luck():
    log = play_game((contestant("expert"), contestant("easy")), "review")
    decisions = (whole := await reviewed(log))["decisions"]
    assert [each["seq"] for each in decisions] == [
        event.seq for event in log if isinstance(event, ev.Discarded | ev.CardPlayed)
    ]
    assert all(each["loss"] == 0 for each in decisions if each["seat"] == 0)
    experts, easys = whole["accounts"]["chance"]
    assert experts["their_errors"] == -easys["own_errors"] > 0.15
    assert luck_of(experts) == pytest.approx(-luck_of(easys), abs=1e-5)
    assert 0 < abs(experts["unexplained"]) < 0.1


def test_a_decision_is_judged_with_no_card_that_its_seat_could_not_see():
    sitting = random_game(4, target=61)
    for event, knows in (decision for deal in deals_in(sitting.events) for decision in deal.decisions()):
        earlier = sitting.log[: event.seq - 1]
        deal = next(each for each in reversed(earlier) if each["type"] == "dealt")
        laid = {each["card"] for each in earlier[deal["seq"] :] if each["type"] == "card_played"}
        known = {*knows.hand, *knows.thrown, *(each.card for each in knows.laid)}
        assert known == {*deal["hands"][event.seat], *laid}
        assert knows.target == 61


async def test_the_parts_add_up_for_each_deal_and_for_the_game_in_chance_and_in_points():
    sitting = random_game(5, target=61, counting="muggins")
    whole, scores = await reviewed(sitting.events), sitting.game.scores
    for seat in (0, 1):
        chance, points = whole["accounts"]["chance"][seat], whole["accounts"]["points"][seat]
        by_deal = [deal["accounts"]["chance"][seat] for deal in whole["deals"]]
        for account in (chance, points, *by_deal):
            assert sum(account[part] for part in PARTS) == pytest.approx(account["result"], abs=0.01)
        assert (chance["start"], chance["forfeit"], chance["result"]) == (0.5, 0, scores[seat] == 61)
        assert (points["start"], points["result"]) == (0, scores[seat] - scores[1 - seat])
        assert [each["start"] for each in by_deal] == [0.5, *(each["result"] for each in by_deal[:-1])]
        lost = sum(each["loss"] for each in whole["decisions"] + whole["miscounts"] if each["seat"] == seat)
        assert chance["own_errors"] == pytest.approx(-lost, abs=1e-5)

        released = whole["split"][seat]
        parts = [released[name] for name in ("start", "luck", "own_errors", "their_errors", "forfeit")]
        assert sum(parts) == pytest.approx(released["result"], abs=1e-5)
        assert released["own_errors"] == chance["own_errors"]


async def test_cards_that_the_server_lays_change_nothing_in_a_review():
    accounts = []
    for rules in ({}, {"clock": 86_400}):
        sitting = dealt("2C 3D 4H KS 7C 8C", "6D 6H QS 9C 7D AH", "TD", (50, 56), target=61, **rules)
        for card in ["KS", "QS", "2C", "6D", "3D", "6H", "4H", "9C"]:
            if any(card in held for held in sitting.game.deal.held) and sitting.game.deal.number == 1:
                sitting.lay(card)
        assert sitting.game.is_over
        whole = await reviewed(sitting.events)
        accounts.append((whole["accounts"], [each["loss"] for each in whole["decisions"]]))
    assert accounts[0] == accounts[1]


async def test_a_game_lost_on_time_is_a_forfeit_and_the_moves_made_for_it_are_judged():
    sitting = random_game(0, lateness=1, clock=30)
    whole = await reviewed(sitting.events)
    assert len(whole["decisions"]) == sum(sitting.game.time_outs) - 1
    assert whole["accounts"]["chance"][sitting.game.result.seat]["forfeit"] > 0


async def test_a_miscount_that_loses_the_game_is_its_worst_error_and_no_luck():
    sitting = dealt("2C 3D 4H KS 7C 8C", "6D 6H QS 9C 7D AH", "TD", (58, 45), target=61, counting="muggins")
    sitting.lay("KS QS 2C 6D 3D 6H 4H 9C")
    assert sitting.game.scores == (60, 46)
    sitting.move(0, moves.Count(sitting.game.turn.seq, 0))
    while not sitting.game.is_over:
        sitting.move(1, moves.Count(sitting.game.turn.seq, 29))
    assert sitting.game.result.seat == 1

    whole = await reviewed(sitting.events)
    [miscount] = whole["miscounts"]
    assert (miscount["seat"], miscount["counted"], miscount["missed"], miscount["loss"]) == (0, 0, 7, 1)
    assert miscount["points_lost"] == (61 - 46) - (60 - 61)
    account = whole["deals"][0]["accounts"]["chance"][0]
    assert abs(luck_of(account) - account["cut"] + account["unexplained"]) < 0.05
    assert [point["chance"] for point in whole["line"][-2:]] == [1, 0]


@pytest.mark.parametrize("ending", ["resigned", "abandoned"])
async def test_giving_up_costs_the_chance_at_that_moment_and_errors_do_not_come_back_as_luck(ending):
    accounts = []
    for six in ("5H 5S JD QC 2D 9H", "JD QC 2D 9H 5H 5S"):
        sitting = dealt(six, "3C 4D KD KH 7C 8S", "6C")
        sitting.lay("QC KH JD")
        if ending == "resigned":
            sitting.move(0, moves.Resign())
        else:
            sitting.take(judge.claim(sitting.game, 0, now=10**6, claim_after_ms=0))
        whole = await reviewed(sitting.events)
        account, won = whole["accounts"]["chance"][0], sitting.game.result.seat == 0
        assert account["forfeit"] == pytest.approx(won - whole["line"][-1]["chance"], abs=1e-4)
        assert abs(account["unexplained"]) < 0.04
        accounts.append(account)
    sound, careless = accounts
    assert careless["own_errors"] < sound["own_errors"] - 0.1
    assert careless["hands"] == pytest.approx(sound["hands"], abs=0.015)
    assert careless["forfeit"] > sound["forfeit"] + 0.1


async def test_the_chart_falls_at_a_bad_throw_and_not_before_it():
    sitting = dealt("JD QC 2D 9H 5H 5S", "3C 4D KD KH 7C 8S", "6C")
    sitting.move(0, moves.Resign())
    whole = await reviewed(sitting.events)
    throw, (before, after, *_) = whole["decisions"][0], whole["line"]
    assert after["seq"] == throw["seq"]
    assert before["chance"] - after["chance"] == pytest.approx(throw["loss"], rel=0.2)


async def test_resigning_with_the_winning_hand_still_to_count_costs_the_whole_game():
    sitting = dealt("2C 3D 4H KS 7C 8C", "6D 6H QS 9C 7D AH", "TD", (58, 45), target=61, counting="manual")
    sitting.lay("KS QS 2C 6D 3D 6H 4H 9C")
    sitting.move(0, moves.Resign())
    assert [account["forfeit"] for account in (await reviewed(sitting.events))["accounts"]["chance"]] == [
        -1,
        1,
    ]


async def test_there_is_no_luck_of_the_cut_where_a_match_settled_who_deals():
    rules, match = HouseRules(best_of=3), Match((0, 1), first_dealer=0)
    step = judge.open_table(secret_for(0), PEOPLE, ("Ada", "Bo"), 1, rules, "before", match)
    sitting = Sitting(step.game, step.events)
    for seat in (0, 1):
        sitting.move(seat, moves.Shuffle(sitting.game.turn.seq, "1"))
    sitting.move(1, moves.Resign())
    account = (await reviewed(sitting.events))["accounts"]["chance"][0]
    assert (account["cut"], account["starters"], round(account["start"], 2)) == (0, 0, 0.56)


async def test_a_table_with_no_deal_has_an_empty_review(site):
    resigned, closed = opened(), opened(names=("Ada", None))
    for table, sitting in (("resigned", resigned), ("closed", closed)):
        sitting.move(0, moves.Resign())
        whole = (await site.http.get(f"/api/tables/{await store_game(site, sitting, table)}/review")).json()
        assert whole["decisions"] == whole["deals"] == []
        assert [each["luck"] for each in whole["split"]] == ([0, 0] if sitting.game.result else [])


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
    assert len(answers[0].json()["decisions"]) == 10
    assert answers[0].num_bytes_downloaded < len(answers[0].content) / 3
    plain = await site.http.get(path, headers={"Accept-Encoding": "identity"})
    assert plain.num_bytes_downloaded == len(answers[0].content)
    assert len(jobs) == len(set(map(repr, jobs)))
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
