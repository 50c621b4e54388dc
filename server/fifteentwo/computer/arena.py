"""Matches between computer players, played straight through the rules on every core."""

import hashlib
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from multiprocessing.pool import Pool
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

import orjson

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.levels import LEVELS
from fifteentwo.computer.player import choose_move
from fifteentwo.computer.worker import WORKER_ENVIRONMENT
from fifteentwo.rules import judge
from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.events import Event, GameWon
from fifteentwo.rules.game import SEATS
from fifteentwo.rules.record import make_record
from fifteentwo.rules.view import view

_Z_95 = 1.96


class Contestant(NamedTuple):
    """A strategy with a name, in a form that can be sent to another process."""

    name: str
    discard: Callable[[Knowledge, Random], Cards]
    play: Callable[[Knowledge, Random], Card]


class Pair(NamedTuple):
    """Two games on the same decks, with the seats swapped."""

    wins: int  # for the first contestant
    records: bytes  # a line of JSON for each game, if they were asked for


class Result(NamedTuple):
    games: int
    win_rate: float
    interval: tuple[float, float]


def contestant(level: str) -> Contestant:
    return Contestant(level, LEVELS[level].discard, LEVELS[level].play)


def play_match(
    first: Contestant, second: Contestant, pairs: int, seed: int, *, records: bool = False
) -> Iterator[Pair]:
    """The pairs come in order, and each depends only on the seed and its number."""
    with _start_workers(at_most=pairs) as pool:
        yield from pool.imap(partial(_play_pair, first, second, seed, records), range(pairs))


def _start_workers(at_most: int) -> Pool:
    """They ignore Ctrl+C from the start, as this process does while it starts them. It ends them itself."""
    os.environ.update(WORKER_ENVIRONMENT)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return multiprocessing.get_context("spawn").Pool(min(cores, at_most))
    finally:
        signal.signal(signal.SIGINT, on_ctrl_c)


def _play_pair(first: Contestant, second: Contestant, seed: int, records: bool, number: int) -> Pair:
    logs = [play_game(seats, f"{seed}/{number}") for seats in ((first, second), (second, first))]
    wins = sum(winner_of(log) == seat for seat, log in enumerate(logs))
    return Pair(wins, b"".join(orjson.dumps(make_record(log)) + b"\n" for log in logs) if records else b"")


def play_game(seats: tuple[Contestant, Contestant], seed: str) -> list[Event]:
    """A whole game's log. Each player learns only its own view, and has dice that the decks do not share."""
    names = (seats[0].name, seats[1].name)
    step = judge.open_table(hashlib.sha256(seed.encode()).hexdigest(), names, names, now=0)
    knowledge = [Knowledge(seat) for seat in SEATS]
    dice = [Random(f"{seed}/seat {seat}") for seat in SEATS]
    log: list[Event] = []
    while True:
        for event in step.events:
            log.append(event)
            for knows in knowledge:
                knows.learn(view(event, knows.seat))
        if step.game.is_over:
            return log
        seat = step.game.awaited[0]
        move = choose_move(seats[seat], knowledge[seat], dice[seat])
        assert move, "A table of computers asks only for discards and cards"
        step = judge.make_move(step.game, seat, move, now=0)


def winner_of(log: Sequence[Event]) -> int:
    return next(event.seat for event in reversed(log) if isinstance(event, GameWon))


def result_of(wins_by_pair: Sequence[int]) -> Result:
    """The interval is taken over pairs, since the two games of a pair share their luck."""
    shares = [wins / 2 for wins in wins_by_pair]
    rate = fmean(shares)
    # A few pairs may agree by chance. An imagined pair won and one lost keep the interval honest then.
    margin = _Z_95 * sqrt(variance([*shares, 0, 1]) / len(shares))
    return Result(2 * len(shares), rate, (max(rate - margin, 0.0), min(rate + margin, 1.0)))
