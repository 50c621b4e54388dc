import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

import pytest

from fifteentwo.coach import coach
from fifteentwo.coach.deals import deals_in
from fifteentwo.computer.worker import NoAnswer, Priority
from fifteentwo.profiles import accuracy
from fifteentwo.rules import moves
from fifteentwo.rules.tournament import Verdict
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.queries.accuracy import change_to_count, change_to_queue_review, soonest_review
from fifteentwo.store.queries.archive import change_to_delete
from tests.coach.positions import dealt
from tests.support.clock import eventually
from tests.support.games import random_game
from tests.support.rated import deal_rated, key_of, rated_players
from tests.support.servers import SHARED_WORKER, serving
from tests.support.stored import store_game

PLAYERS = ("ada", "bo")


def short_game():
    """Seat 0 throws, seat 1's clock throws for it, each lays a card, and seat 0 resigns."""
    sitting = random_game(3, until=lambda game: game.deal.number, clock=30)
    sitting.discard(0, " ".join(sitting.game.deal.held[0][:2]))
    sitting.time_out()
    for _ in range(2):
        sitting.lay(sitting.game.turn.playable[0])
    sitting.move(0, moves.Resign())
    return sitting


async def write(site, *statements):
    await site.services.store.commit(Change(writes=[Statement(sql, values) for sql, *values in statements]))


async def rows(site, sql):
    return [tuple(row) for row in await site.services.store.fetch(sql)]


async def rate(site, table, sitting=None):
    """Leaves a game as the rater does."""
    await store_game(site, sitting or short_game(), table)
    profile = """INSERT INTO profiles (player_hash, handle, created_at, rating, deviation, volatility)
                 VALUES ($1, $1, 0, 1500, 100, 0.02) ON CONFLICT DO NOTHING"""
    seat = "INSERT INTO rated_seats (table_id, seat, player_hash, dealt_at) VALUES ($1, $2, $3, 0)"
    await write(site, *((profile, it) for it in PLAYERS), *((seat, table, *it) for it in enumerate(PLAYERS)))
    await site.services.store.commit(change_to_queue_review(table, site.clock.now_ms()))


async def queue_empties(site):
    async def is_empty():
        return not await rows(site, "SELECT 1 FROM reviews_due")

    await eventually(is_empty)


def totals(site):
    return rows(site, "SELECT decisions, given_up FROM profiles ORDER BY player_hash")


def due_times(site):
    return rows(site, "SELECT due_at FROM reviews_due ORDER BY due_at")


class HeldWorker:
    """Notes each job's priority, and holds back those at the priorities that it is given."""

    def __init__(self, *held):
        self.jobs = []
        self.gates = {priority: asyncio.Event() for priority in held}

    async def run(self, job, priority):
        self.jobs.append(priority)
        if gate := self.gates.get(priority):
            await gate.wait()
        return await SHARED_WORKER.run(job, priority)


@asynccontextmanager
async def serving_with(database_url, worker):
    async with serving(database_url) as site:
        with patch.object(site.services.coach, "_worker", worker):
            yield site


async def due_time_moves(site, before):
    async def has_moved():
        return await due_times(site) != before

    await eventually(has_moved)


async def pass_delay(site):
    await site.clock.run_until(due_time_moves(site, await due_times(site)), step_s=5)


def test_a_card_is_a_choice_only_among_different_ranks_that_fit():
    sitting = dealt("KH QH 5H 5D 2C 2D", "KS 9S 8S AS 3C 3D", "2S")
    sitting.lay("KH KS QH AS 5H 9S 5D")
    [deal] = deals_in(sitting.events)
    _, _, *laid = (event for event, _ in deal.choices())
    assert [event.card for event in laid] == ["KH", "KS", "QH", "9S"]


async def test_a_game_counts_once_though_its_first_reviewer_stalls_and_dies(each_database_url):
    first, second = HeldWorker(Priority.BACKGROUND), HeldWorker()
    async with AsyncExitStack() as first_process:
        site = await first_process.enter_async_context(serving_with(each_database_url, first))
        await rate(site, "game")
        [seen_by_both] = await soonest_review(site.services.store)
        await pass_delay(site)
        await eventually(lambda: first.jobs)
        await site.clock.run_until(due_time_moves(site, await due_times(site)))  # The lease is renewed.
        async with serving_with(each_database_url, second) as other:
            await accuracy.Reviewer(other.services.store, other.services.coach).act(seen_by_both)
            assert not second.jobs
            await first_process.aclose()
            await other.clock.run_until(queue_empties(other), step_s=20)

            judged = (await other.http.get("/api/tables/game/review")).json()["decisions"]
            assert set(second.jobs) == {Priority.BACKGROUND}  # The review was kept.
            throw, clocks_throw, *cards = judged
            assert min(throw["loss"], clocks_throw["loss"]) > 0
            card = {it["seat"]: it["loss"] for it in cards}
            expected = [(2, throw["loss"] + card[0]), (1, card[1])]
            assert await totals(other) == expected
            assert await rows(other, "SELECT decisions, given_up FROM rated_seats ORDER BY seat") == expected
            store, verdicts = other.services.store, [Verdict(*each, luck=0) for each in expected]
            assert not await store.commit(await change_to_count(store, "game", verdicts))
            assert await totals(other) == expected


async def test_a_review_that_is_asked_for_waits_for_none_in_the_background(database_url, monkeypatch):
    monkeypatch.setattr(coach, "MAX_REVIEWS", 1)
    worker = HeldWorker(Priority.BACKGROUND, Priority.REVIEW)
    async with serving_with(database_url, worker) as site:
        for table in ("first", "second"):
            await rate(site, table)
        await pass_delay(site)
        await eventually(lambda: worker.jobs)
        asking = asyncio.create_task(site.http.get("/api/tables/first/review"))
        await eventually(lambda: Priority.REVIEW in worker.jobs)
        for gate in worker.gates.values():
            gate.set()
        assert (await asking).status_code == 200
        await site.clock.run_until(queue_empties(site))
        # After the job that was already on its way, the first game had no more in the background.
        each = worker.jobs.count(Priority.REVIEW)
        assert worker.jobs == [Priority.BACKGROUND, *[Priority.REVIEW] * each, *[Priority.BACKGROUND] * each]
        assert [decisions for decisions, _ in await totals(site)] == [4, 2]


async def test_it_pauses_for_another_games_review_and_reuses_that(database_url):
    worker = HeldWorker(Priority.BACKGROUND)
    async with serving_with(database_url, worker) as site:
        await rate(site, "first")
        await pass_delay(site)
        await eventually(lambda: worker.jobs)
        await rate(site, "second")
        asked = site.services.coach.start_review("second")
        worker.gates[Priority.BACKGROUND].set()
        await asked.task
        await site.clock.run_until(queue_empties(site))
        each = worker.jobs.count(Priority.REVIEW)
        assert worker.jobs[1:] == [Priority.REVIEW] * each + [Priority.BACKGROUND] * (each - 1)
        assert [decisions for decisions, _ in await totals(site)] == [4, 2]


async def test_a_table_or_a_player_may_go_before_or_during_a_review(each_database_url):
    worker = HeldWorker(Priority.BACKGROUND)
    async with serving_with(each_database_url, worker) as site:
        for table in ("during", "before"):
            await rate(site, table)
        await pass_delay(site)
        await eventually(lambda: worker.jobs)
        for table in ("during", "before"):
            assert await site.services.store.commit(change_to_delete(table))
        # Bo has been forgotten, and has a new profile under the same key.
        await write(site, ("DELETE FROM rated_seats WHERE player_hash = $1", "bo"))
        worker.gates[Priority.BACKGROUND].set()
        await site.clock.run_until(queue_empties(site))
        assert [decisions for decisions, _ in await totals(site)] == [2, 0]
        seats = await rows(site, "SELECT table_id, decisions FROM rated_seats ORDER BY table_id")
        assert seats == [("before", None), ("during", 2)]
        assert not await rows(site, "SELECT 1 FROM reviews")


async def test_the_oldest_of_a_long_backlog_are_dropped_and_a_failure_is_tried_again(site, monkeypatch):
    monkeypatch.setattr(accuracy, "MAX_BACKLOG", 2)
    unplayed = random_game(3, until=lambda game: game.deal.number)
    unplayed.move(0, moves.Resign())
    for table, sitting in (("a", None), ("b", None), ("c", unplayed)):
        await rate(site, table, sitting)
    seats = "SELECT decisions FROM rated_seats WHERE seat = 0 ORDER BY table_id"

    async def only_the_unplayed_is_counted():
        return await rows(site, seats) == [(None,), (None,), (0,)]

    with patch.object(SHARED_WORKER, "run", side_effect=NoAnswer) as run:
        await site.clock.run_until(only_the_unplayed_is_counted)
    assert run.called
    await site.clock.run_until(queue_empties(site), step_s=60)
    assert await rows(site, seats) == [(None,), (2,), (0,)]


async def test_a_rated_game_gives_both_players_an_accuracy_on_their_pages(site):
    keys = [key_of(name) for name in PLAYERS]
    clients = await deal_rated(site, keys)
    await asyncio.gather(*(client.play(until="continue") for client in clients))
    await clients[1].send(type="resign")
    players = await rated_players(site, clients[0].table)
    await site.clock.run_until(queue_empties(site), step_s=5)

    judged = (await site.http.get(f"/api/tables/{clients[0].table}/review")).json()["decisions"]
    for seat, player in enumerate(players):
        page = (await site.http.post(f"/api/players/{player['handle']}/page", json={})).json()
        loss, decisions = page["accuracy"]["loss"], page["accuracy"]["decisions"]
        assert 2 <= decisions <= 4  # of a throw and four cards, of which the last is forced
        assert loss * decisions == pytest.approx(
            sum(it["loss"] for it in judged if it["seat"] == seat), abs=1e-5
        )
