"""Rank the fifteen ways to split six cards."""

from argparse import ArgumentParser, Namespace

import msgspec

from fifteentwo.cli.notation import BadCards, pretty, read_cards
from fifteentwo.cli.terminal import Failure
from fifteentwo.coach.advice import advise, holding
from fifteentwo.rules.cards import without
from fifteentwo.rules.variant import GAME_HOLE


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "cards", nargs="+", metavar="CARD", help="the six cards dealt, as in 5H 5s 10♣ JD 2d 9c"
    )
    role = parser.add_mutually_exclusive_group(required=True)
    role.add_argument("--dealer", action="store_true", help="the crib is yours")
    role.add_argument("--pone", action="store_true", help="the crib is the other player's")
    score_help = "your score and the other player's (default: 0 0)"
    parser.add_argument("--score", nargs=2, type=int, default=(0, 0), metavar=("A", "B"), help=score_help)
    target_help = f"the score that wins the game (default: {GAME_HOLE})"
    parser.add_argument("--target", type=int, choices=(61, GAME_HOLE), default=GAME_HOLE, help=target_help)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(options: Namespace) -> int:
    try:
        cards = read_cards(" ".join(options.cards), 6)
    except BadCards as problem:
        raise Failure(str(problem)) from None
    mine, theirs = options.score
    if not (0 <= mine < options.target and 0 <= theirs < options.target):
        raise Failure(f"a score is from 0 to {options.target - 1}")
    splits = advise(holding(cards, is_dealer=options.dealer, scores=(mine, theirs), target=options.target))
    if options.json:
        print(msgspec.json.encode({"options": splits}).decode())
        return 0
    print(f"{'keep':<17}{'throw':<9}{'hand':>6}{'crib':>7}{'play':>7}{'win':>8}")
    for split in splits:
        figures = f"{split.hand:>6.2f}{split.crib:>7.2f}{split.play:>+7.2f}{split.chance:>8.1%}"
        print(f"{pretty(without(cards, split.cards)):<17}{pretty(split.cards):<9}{figures}")
    return 0
