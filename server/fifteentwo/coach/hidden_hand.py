"""What the expert's belief about the other hand adds to an explanation. It sees only what the player did."""

from functools import cached_property

from fifteentwo.coach.options import Fact
from fifteentwo.computer.expert import payoffs
from fifteentwo.computer.expert.belief import opponent_of, position_of
from fifteentwo.computer.expert.hands import COPIES, Floats, rank
from fifteentwo.computer.expert.opponent import Opponent
from fifteentwo.computer.expert.search import Outcomes, Tree
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import RANKS, Card
from fifteentwo.rules.game import other

_LIKELY_ENOUGH = 0.03  # that they hold a rank, for it to be named
_A_POINT = 1e-4  # in chance, so that points settle only a game that is decided


class HiddenHand:
    def __init__(self, knows: Knowledge) -> None:
        self._knows = knows
        self._opponent = opponent_of(knows) if knows.laid else Opponent()
        self._position = position_of(knows, self._opponent)
        self._holds = COPIES[: len(RANKS), self._position.belief.held] > 0  # [rank, hand]
        self._chances: dict[str, float] = {}

    def chance_of(self, ranks: str) -> float:
        """That it has a card of one of these ranks."""
        if ranks not in self._chances:
            holds = self._holds[[RANKS.index(each) for each in ranks]].any(axis=0)
            self._chances[ranks] = float(holds @ self._position.belief.chance)
        return self._chances[ranks]

    def telling_card(self, best: Card, worse: Card) -> Fact | None:
        """The rank in their hand against which `best` gains most by the end of the play.

        It searches the play again, so it is for a difference that lies too deep for any other fact.
        """
        outcomes, wins, by_move = self._solution
        shift = by_move[rank(best)] - by_move[rank(worse)]
        shown = [each[0] for each in self._knows.laid_by(other(self._knows.seat))]
        net = outcomes.my_points - outcomes.their_points
        found: list[tuple[float, Fact]] = []
        for index, name in enumerate(RANKS):
            held = shift * (COPIES[index, outcomes.keep] > shown.count(name))
            chance, gain = self.chance_of(name), float(held @ (wins + _A_POINT * net))
            mine, theirs = float(held @ outcomes.my_points), -float(held @ outcomes.their_points)
            if chance >= _LIKELY_ENOUGH and gain > 0 and max(mine, theirs) > 0:
                points = round(max(mine, theirs) / chance)
                fact = Fact(
                    "gains_on" if mine > theirs else "loses_to", (best,), (worse,), points, ranks=name
                )
                found.append((gain, fact))
        return max(found, key=lambda each: (each[1].points > 0, each[0]))[1] if found else None

    @cached_property
    def _solution(self) -> tuple[Outcomes, Floats, dict[int, Floats]]:
        tree = Tree(self._position, self._opponent)
        wins = payoffs.chances_after(self._knows, self._knows.starter or "", tree.outcomes)
        return tree.outcomes, wins, tree.solve(wins)
