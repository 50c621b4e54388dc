"""Plays the expert against `classic` with its last tie broken at random, so that its cards betray less.

A player that was tuned to `classic` alone would do worse here.
"""

from argparse import ArgumentParser
from random import Random

from tqdm import tqdm

from fifteentwo.computer import classic
from fifteentwo.computer.arena import Contestant, contestant, play_match, result_of
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import Card, count_of
from fifteentwo.rules.scoring import playable, score_play, total


def play(knows: Knowledge, random: Random) -> Card:
    def merit(card: Card) -> tuple[int, bool, float]:
        pile = (*knows.pile, card)
        return total(score_play(pile)), count_of(pile) not in (5, 21), random.random()

    return max(playable(knows.hand, knows.pile), key=merit)


def main() -> None:
    parser = ArgumentParser(prog="python -m training.random_ties", description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    pairs = max(options.games // 2, 1)
    match = play_match(
        contestant("expert"), Contestant("classic", classic.discard, play), pairs, options.seed
    )
    games, rate, (low, high) = result_of(
        [pair.wins for pair in tqdm(match, total=pairs, unit="pair", disable=None)]
    )
    print(f"expert won {rate:.1%} of {games:,} games (95% interval {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
