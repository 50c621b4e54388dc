"""The daily five's routes, which are for the page alone. Each is a POST, to keep the key out of URLs."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Annotated

from msgspec import Meta, to_builtins
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.practice.days import DAYS_BACK, POSITIONS_A_DAY, believable_today, marks_by_day, streak_of
from fifteentwo.practice.puzzles import Puzzle
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.moves import Refusal
from fifteentwo.store.queries.daily import Attempt, Choice, attempts_by, change_to_attempt, choices_on
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import hashed
from fifteentwo.web.limits import DAILIES, NEW_DAYS
from fifteentwo.web.messages import PlayerBody
from fifteentwo.web.routes.responses import json_response, read_body
from fifteentwo.web.services import services_of


class _DayBody(PlayerBody, frozen=True):
    today: date  # by the player's own clock
    day: date | None = None


class _AttemptBody(PlayerBody, frozen=True):
    today: date
    day: date
    number: Annotated[int, Meta(ge=0, lt=POSITIONS_A_DAY)]
    cards: Cards


async def _show_day(request: Request) -> Response:
    body, services = await read_body(request, _DayBody), services_of(request)
    today = believable_today(body.today, services.clock.now_ms())
    day = body.day or today
    puzzles = await _puzzles_of(request, day, today)
    return json_response(await _seen_by(hashed(body.player), services.store, puzzles, day, today))


async def _attempt(request: Request) -> Response:
    """A second attempt at a position changes nothing, and is answered with the first."""
    body, services = await read_body(request, _AttemptBody), services_of(request)
    now, player_hash = services.clock.now_ms(), hashed(body.player)
    today = believable_today(body.today, now)
    puzzles = await _puzzles_of(request, body.day, today)
    puzzle = puzzles[body.number]
    cards = next((each.cards for each in puzzle.options if sorted(each.cards) == sorted(body.cards)), None)
    if cards is None:
        raise Refusal("illegal_move", "Those cards are not a move in this position.")
    attempt = Attempt(body.day, body.number, cards, cards in puzzle.best, is_on_the_day=body.day == today)
    await services.store.commit(change_to_attempt(player_hash, attempt, now))
    return json_response(await _seen_by(player_hash, services.store, puzzles, body.day, today))


async def _puzzles_of(request: Request, day: date, today: date) -> list[Puzzle]:
    daily, limits = services_of(request).daily, services_of(request).limits
    limits.spend(request, DAILIES)
    if not today - DAYS_BACK <= day <= today:
        raise Refusal("not_found", f"The days that are open are today and the {DAYS_BACK.days} before it.")
    if puzzles := await daily.stored(day):
        return puzzles
    if day != today and not daily.is_making(day):
        limits.spend(request, NEW_DAYS)
    return await daily.make(day)


async def _seen_by(
    player_hash: str, store: Store, puzzles: Sequence[Puzzle], day: date, today: date
) -> JsonObject:
    """Only a position that this player has attempted comes with its answer."""
    attempts = await attempts_by(store, player_hash)
    mine = {attempt.number: attempt for attempt in attempts if attempt.day == day}
    choices = await choices_on(store, day) if mine else []
    return {
        "day": day,
        "today": today,
        "first_day": today - DAYS_BACK,
        "positions": to_builtins([puzzle.position for puzzle in puzzles]),
        "attempts": [
            _verdict(mine[number], puzzle, choices) if number in mine else None
            for number, puzzle in enumerate(puzzles)
        ],
        "streak": streak_of(attempts, today),
        "days": marks_by_day(attempts, since=today - DAYS_BACK),
    }


def _verdict(attempt: Attempt, puzzle: Puzzle, choices: Sequence[Choice]) -> JsonObject:
    others = Counter({choice.cards: choice.players for choice in choices if choice.number == attempt.number})
    others -= Counter([attempt.cards])
    return {
        "cards": attempt.cards,
        "is_best": attempt.is_best,
        "options": to_builtins(puzzle.options),
        "best": puzzle.best,
        "others": [{"cards": cards, "players": players} for cards, players in others.most_common()],
    }


ROUTES = [
    Route("/api/daily", _show_day, methods=["POST"]),
    Route("/api/daily/attempts", _attempt, methods=["POST"]),
]
