"""House rules: the ways in which a table may differ from the standard game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from msgspec import Struct, to_builtins

from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.variant import GAME_HOLE, VARIANTS, Level, variant_named

HUMAN = "human"
# Clocks, in seconds for each turn.
LONGEST_CLOCK = 7 * 24 * 60 * 60
SHORTEST_PUBLIC_CLOCK = 20  # or a host could win on time against any stranger who sat down
SLOW_CLOCK = 60 * 60  # From here up, players are not expected to be there together.


class Rule(NamedTuple):
    choices: Sequence[object]
    format: int  # the first version of the log and the record that has it


RULES = {
    "target": Rule((61,), format=1),
    "counting": Rule(("manual", "muggins"), format=1),
    "best_of": Rule((3, 5, 7), format=1),
    "clock": Rule(range(1, LONGEST_CLOCK + 1), format=2),
    "variant": Rule(tuple(VARIANTS), format=2),
}
TOURNAMENT_RULES = ("clock", "target", "counting")
# Five-card has its own length, and a match between three need never have a winner.
_NOT_WITH = {"five_card": "target", "three_handed": "best_of"}
# Format 2 also adds to 1 the withdrawal, and the cancelling of a table with both seats taken.
FORMAT_FOR_LEAVING = 2
NEWEST_FORMAT = max(FORMAT_FOR_LEAVING, *(rule.format for rule in RULES.values()))
# A loser at or below the first is skunked, and at or below the second double skunked.
_SKUNK_LINES = {121: (90, 60), 61: (30,)}


class HouseRules(Struct, frozen=True, omit_defaults=True):
    target: int = GAME_HOLE
    counting: str = "automatic"
    best_of: int = 1
    clock: int = 0  # none
    variant: str | None = None

    @property
    def game_hole(self) -> int:
        return min(self.target, variant_named(self.variant).target)

    @property
    def is_slow(self) -> bool:
        return self.clock >= SLOW_CLOCK

    @property
    def counts_own(self) -> bool:
        return self.counting != "automatic"

    @property
    def must_understand(self) -> set[str]:
        """The rules that bring a turn which a player who did not expect it could not answer."""
        return {"counting", "variant"} & set(self.differences())

    @property
    def format(self) -> int:
        """The lowest that can hold such a game, so that an older program refuses only what is new to it."""
        return max((RULES[name].format for name in self.differences()), default=1)

    def skunk(self, losers_score: int) -> int:
        return sum(losers_score <= line for line in _SKUNK_LINES[self.game_hole])

    def is_match_decided(self, wins: tuple[int, ...]) -> bool:
        return 2 * max(wins) > self.best_of

    def differences(self) -> dict[str, object]:
        differences: dict[str, object] = to_builtins(self)
        return differences


STANDARD = HouseRules()


def check_rules(asked: Mapping[str, object]) -> None:
    """Raises ValueError unless HouseRules(**asked) is a game that can be played."""
    for name, value in asked.items():
        if name not in RULES:
            raise ValueError(f"There is no rule called {name!r}. The rules are: {', '.join(RULES)}")
        choices = RULES[name].choices
        if type(value) is not type(choices[0]) or value not in choices:
            raise ValueError(f"The rule `{name}` must be {_described(choices)}")
    for variant, name in _NOT_WITH.items():
        if asked.get("variant") == variant and name in asked:
            raise ValueError(f"The rule `{name}` cannot be used with {variant}")


def check_players(players: Sequence[str], rules: HouseRules) -> None:
    """Raises ValueError unless they can play that game."""
    if len(players) != (seats := variant_named(rules.variant).seats):
        raise ValueError(f"`players` must have {seats} entries for this game")
    if rules.variant and not set(players) <= {HUMAN, *get_args(Level)}:
        raise ValueError(f"At a variant, each of `players` must be {_described((HUMAN, *get_args(Level)))}")


def _described(choices: Sequence[object]) -> str:
    if isinstance(choices, range):
        return f"a whole number from {choices[0]} to {choices[-1]}"
    return f"one of: {', '.join(map(str, choices))}"


def require_understood(rules: HouseRules, understands: frozenset[str], place: str) -> None:
    if unknown := ", ".join(sorted(rules.must_understand - understands)):
        message = f"This {place} has house rules: `understands` must list {unknown}."
        raise Refusal("rules_not_understood", message)
