"""The daily five: each day's puzzles, each player's attempts, and how many made each move."""

from datetime import date
from typing import NamedTuple

from fifteentwo.rules.cards import Cards
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.store import Store


class Attempt(NamedTuple):
    day: date
    number: int
    cards: Cards
    is_best: bool
    is_on_the_day: bool


class Choice(NamedTuple):
    number: int
    cards: Cards
    players: int


async def read_puzzles(store: Store, day: date) -> str | None:
    rows = await store.fetch("SELECT puzzles FROM daily_puzzles WHERE day = $1", day.isoformat())
    return rows[0][0] if rows else None


def change_to_fix_puzzles(day: date, puzzles: str) -> Change:
    """It fails if another process has stored that day's first."""
    sql = "INSERT INTO daily_puzzles (day, puzzles) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    return Change([Statement(sql, [day.isoformat(), puzzles])])


async def attempts_by(store: Store, player_hash: str) -> list[Attempt]:
    sql = "SELECT day, number, cards, is_best, is_on_the_day FROM daily_attempts WHERE player_hash = $1"
    return [
        Attempt(date.fromisoformat(day), number, tuple(cards.split()), bool(is_best), bool(is_on_the_day))
        for day, number, cards, is_best, is_on_the_day in await store.fetch(sql, player_hash)
    ]


async def count_days_begun(store: Store, player_hash: str) -> int:
    sql = "SELECT COUNT(DISTINCT day) FROM daily_attempts WHERE player_hash = $1"
    return int((await store.fetch(sql, player_hash))[0][0])


async def choices_on(store: Store, day: date) -> list[Choice]:
    sql = """SELECT number, cards, COUNT(*) FROM daily_attempts WHERE day = $1
             GROUP BY number, cards ORDER BY number, cards"""
    rows = await store.fetch(sql, day.isoformat())
    return [Choice(number, tuple(cards.split()), players) for number, cards, players in rows]


def change_to_attempt(player_hash: str, attempt: Attempt, now: int) -> Change:
    """It fails if the player has answered that position already."""
    sql = """INSERT INTO daily_attempts (player_hash, day, number, cards, is_best, is_on_the_day, made_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"""
    day, number, cards, is_best, is_on_the_day = attempt
    values = [player_hash, day.isoformat(), number, " ".join(cards), is_best, is_on_the_day, now]
    return Change([Statement(sql, values)])
