"""Play a match between two computer levels."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO

import orjson
from tqdm import tqdm

from fifteentwo.cli.terminal import STANDARD_OUTPUT, Failure
from fifteentwo.computer.arena import contestant, play_match, result_of
from fifteentwo.computer.levels import LEVELS


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help=f"the level to report on: {', '.join(LEVELS)}")
    parser.add_argument("second", metavar="B", help="its opponent")
    games_help = "an even number: each run of decks is played from both seats (default: %(default)s)"
    parser.add_argument("--games", metavar="N", default="200", help=games_help)
    seed_help = "the same seed gives the same games (default: %(default)s)"
    parser.add_argument("--seed", metavar="S", default="1", help=seed_help)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    records_help = "write every game's record here, one a line; - for standard output"
    parser.add_argument("--records", metavar="FILE", help=records_help)


def run(options: Namespace) -> int:
    first, second = contestant(_level(options.first)), contestant(_level(options.second))
    games, seed = _whole_number("--games", options.games), _whole_number("--seed", options.seed)
    if games < 2 or games % 2:
        raise Failure(f"--games must be an even number, 2 or more, not {games}")

    wins = []
    match = play_match(first, second, games // 2, seed, records=options.records is not None)
    try:
        with _open_records(options.records) as file:
            for pair in tqdm(match, total=games // 2, unit="pair", leave=False, disable=None):
                wins.append(pair.wins)
                if file:
                    file.write(pair.records)
    except BrokenPipeError:
        raise  # as in `| head`, which is no fault
    except OSError as error:
        doing = {None: "play the match", "-": "write the records"}.get(
            options.records, f"write {options.records}"
        )
        raise Failure(f"cannot {doing}: {error.strerror}", status=1) from None

    result = result_of(wins)
    output = sys.stderr if options.records == "-" else sys.stdout
    if options.json:
        print(orjson.dumps(result._asdict()).decode(), file=output)
    else:
        low, high = result.interval
        won = f"{first.name} won {sum(wins):,} of {games:,} games against {second.name}"
        print(f"{won}: {result.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})", file=output)
    return 0


def _open_records(name: str | None) -> AbstractContextManager[BinaryIO | None]:
    if name is None:
        return nullcontext()
    return open(STANDARD_OUTPUT, "wb", closefd=False) if name == "-" else Path(name).open("wb")


def _level(text: str) -> str:
    if (level := text.strip().lower()) not in LEVELS:
        raise Failure(f"there is no level {text!r}; the levels are {', '.join(LEVELS)}")
    return level


def _whole_number(option: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Failure(f"{option} must be a whole number, not {text!r}") from None
