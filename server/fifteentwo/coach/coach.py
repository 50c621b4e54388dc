"""Gets advice and reviews done in the worker, which puts the computer's live moves ahead of them."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import orjson

from fifteentwo.coach import review
from fifteentwo.coach.advice import advise
from fifteentwo.coach.deals import deals_in
from fifteentwo.coach.luck import Run
from fifteentwo.coach.options import Option
from fifteentwo.coach.work import SharedWork, Work, busy, run_or_refuse
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.worker import Priority, Worker
from fifteentwo.rules.events import GameWon
from fifteentwo.rules.view import view
from fifteentwo.store.queries.reviews import change_to_keep, read_review
from fifteentwo.store.queries.tables import read_log
from fifteentwo.store.store import Store
from fifteentwo.tables.registry import no_such_table

T = TypeVar("T")

MAX_REVIEWS = 4  # being worked on, in one process
MAX_QUESTIONS = 32


class _ReviewedMeanwhile(Exception):
    def __init__(self, text: str) -> None:
        self.text = text


class Coach:
    """Refuses with `unavailable` when it has too much to do, or its worker fails."""

    def __init__(self, store: Store, worker: Worker) -> None:
        self._worker = worker
        self._store = store
        self._reviews: SharedWork[str, str] = SharedWork()
        self._questions = 0

    async def advise(self, knows: Knowledge) -> list[Option]:
        if self._questions >= MAX_QUESTIONS:
            raise busy()
        self._questions += 1
        try:
            return await run_or_refuse(self._worker, partial(advise, knows), Priority.ADVICE)
        finally:
            self._questions -= 1

    async def hint(self, table_id: str, seat: int, turn: int) -> list[Option]:
        """From what the seat had seen by that turn, and nothing else."""
        knows = Knowledge(seat)
        knows.learn_all(
            view(event, seat) for event in await read_log(self._store, table_id) if event.seq <= turn
        )
        return await self.advise(knows)

    async def stored_review(self, table_id: str) -> str | None:
        return await read_review(self._store, table_id, review.REVIEW_VERSION)

    def is_reviewing(self, table_id: str) -> bool:
        return table_id in self._reviews

    def start_review(self, table_id: str) -> Work[str]:
        run = partial(run_or_refuse, self._worker, priority=Priority.REVIEW)
        return self._reviews.start(table_id, partial(self._review, table_id, run), at_most=MAX_REVIEWS)

    async def review_in_background(self, table_id: str) -> str:
        """It takes no place, and stands still while any review that was asked for is under way.

        A low priority would not be enough: the worker is free for a moment between each two of their jobs.
        Whoever asks for this same game gets a review of their own, which then serves for this one too.
        """

        async def run(job: Callable[[], T]) -> T:
            while tasks := self._reviews.tasks:
                await asyncio.wait(tasks)
                if text := await self.stored_review(table_id):
                    raise _ReviewedMeanwhile(text)
            return await run_or_refuse(self._worker, job, Priority.BACKGROUND)

        try:
            return await self._review(table_id, run, Work())
        except _ReviewedMeanwhile as done:
            return done.text

    async def close(self) -> None:
        await self._reviews.close()

    async def _review(self, table_id: str, run: Run, progress: Work[str]) -> str:
        if finished_meanwhile := await self.stored_review(table_id):
            return finished_meanwhile
        log = await read_log(self._store, table_id)
        if not log:
            raise no_such_table()
        deals = await asyncio.to_thread(deals_in, log)
        progress.total = sum(len(deal.knowledge) for deal in deals)
        judged, luck = await review.judge_deals(deals, run, progress.advance)
        won = next((event for event in log if isinstance(event, GameWon)), None)
        whole = await asyncio.to_thread(review.make_review, won, deals, judged, luck)
        text = orjson.dumps(whole).decode()
        await self._store.commit(
            change_to_keep(table_id, review.REVIEW_VERSION, text, *review.given_up(whole))
        )
        return text
