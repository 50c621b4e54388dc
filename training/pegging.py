"""What each keep pegs and gives away, found by searching its whole play for points."""

import numpy as np
from tqdm import tqdm

from fifteentwo.computer.expert.belief import likely_hands
from fifteentwo.computer.expert.forecast import net_points
from fifteentwo.computer.expert.hands import COPIES, KEEPS, RANKS, Floats, ways_to_draw
from fifteentwo.computer.expert.opponent import Opponent
from fifteentwo.computer.expert.search import Outcomes, Position, Tree
from fifteentwo.computer.expert.tables import DEALER, EMPTY_PILE, PLAY_POINTS, PONE
from fifteentwo.rules.variant import GAME_HOLE


def forecast_pegging(keeps: Floats) -> tuple[Floats, Floats]:
    """The `pegging` and `leads` of Habits, against a player who keeps cards as often as `keeps` says."""
    opponent = Opponent()
    pegging = np.zeros((2, len(KEEPS), PLAY_POINTS, PLAY_POINTS))
    leads = np.zeros((len(KEEPS), len(RANKS), PLAY_POINTS, PLAY_POINTS))
    for keep in tqdm(KEEPS.tolist(), unit="keep", disable=None):
        ways = ways_to_draw(KEEPS, 4 - COPIES[:, keep])
        for role in (PONE, DEALER):
            belief = likely_hands(KEEPS, KEEPS, ways * keeps[1 - role])
            position = Position(EMPTY_PILE, keep, belief, role == PONE, (GAME_HOLE, GAME_HOLE))
            tree = Tree(position, opponent)
            net = (tree.outcomes.my_points - tree.outcomes.their_points).astype(float)
            by_lead = tree.solve(net - net.min())
            if role == DEALER:
                pegging[DEALER, keep] = _by_score(tree.outcomes, np.sum(list(by_lead.values()), axis=0))
            else:
                for lead, chance in by_lead.items():
                    leads[keep, lead] = _by_score(tree.outcomes, chance)
                pegging[PONE, keep] = max(leads[keep, list(by_lead)], key=lambda it: float(net_points(it)))
    return pegging, leads


def _by_score(outcomes: Outcomes, chance: Floats) -> Floats:
    """[own points, other's points]: the chances of the outcomes, added up."""
    mine, theirs = np.minimum([outcomes.my_points, outcomes.their_points], PLAY_POINTS - 1)
    chances = np.bincount(mine * PLAY_POINTS + theirs, chance, PLAY_POINTS**2)
    return chances.reshape(PLAY_POINTS, PLAY_POINTS).astype(float)
