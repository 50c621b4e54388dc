"""Gets a server's computer moves decided: quick levels at once, and the expert's in the worker."""

import logging
from functools import partial
from random import Random

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.levels import LEVELS, SLOW_LEVELS
from fifteentwo.computer.player import Decision, choose_move
from fifteentwo.computer.worker import NoAnswer, Priority, Worker
from fifteentwo.rules.moves import Move, Play

_STAND_IN = "classic"  # moves for a slow level when the worker cannot

log = logging.getLogger(__name__)


class ComputerRunner:
    def __init__(self, worker: Worker, dice: Random) -> None:
        self.stand_ins = 0  # moves, for the log and the metrics
        self._worker = worker
        self._dice = dice  # for breaking ties; they have nothing to do with the deck

    async def decide(self, level: str, knows: Knowledge) -> Decision:
        if level not in SLOW_LEVELS:
            return Decision(choose_move(LEVELS[level], knows, self._dice))
        if knows.turn and knows.turn.playable and len(knows.turn.playable) == 1:
            return Decision(Play(knows.turn.seq, knows.turn.playable[0]))
        job = partial(_choose_in_worker, level, knows, self._dice.getrandbits(32))
        try:
            return Decision(await self._worker.run(job, Priority.MOVE))
        except NoAnswer as reason:
            log.warning("%s moved for %s, as the worker could not: %s", _STAND_IN, level, reason)
            self.stand_ins += 1
            return Decision(choose_move(LEVELS[_STAND_IN], knows, self._dice), _STAND_IN)


def _choose_in_worker(level: str, knows: Knowledge, seed: int) -> Move | None:
    return choose_move(LEVELS[level], knows, Random(seed))
