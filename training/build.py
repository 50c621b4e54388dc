"""Rebuilds the expert's tables in place: python -m training.build"""

import numpy as np

from fifteentwo.computer import chances
from fifteentwo.computer.expert import tables
from fifteentwo.computer.expert.forecast import net_points
from fifteentwo.computer.expert.hands import KEEPS
from training.discards import discarding_habits, hand_points
from training.pegging import forecast_pegging
from training.piles import build_piles
from training.winning import Dealing, winning_chances

SEED = 152
DEALS = 60_000


def main() -> None:
    """Each table is built with the expert's own code, which reads the tables before it from their files."""
    np.savez_compressed(tables.PILES_FILE, **vars(build_piles()))

    # What is kept and what it pegs depend on each other, so the first guess ignores the play.
    keeps, _ = discarding_habits(play_worth=np.zeros((2, len(KEEPS))))
    pegging, leads = forecast_pegging(keeps)
    keeps, throws = discarding_habits(net_points(pegging))
    pegging, leads = pegging.round(4), leads.round(4)  # Fewer digits make a smaller file.
    habits = tables.Habits(hand_points(), keeps, throws, pegging.astype(np.float16), leads.astype(np.float16))
    np.savez_compressed(tables.HABITS_FILE, **vars(habits))

    table = winning_chances(Dealing(SEED), DEALS)
    np.savetxt(chances.FILE, table, fmt="%.5f", delimiter=",")
    for file in (tables.PILES_FILE, tables.HABITS_FILE, chances.FILE):
        print(f"wrote {file} ({file.stat().st_size // 1000} kB)")


if __name__ == "__main__":
    main()
