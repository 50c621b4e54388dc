"""Check every shuffle, move and score in a game's record."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TextIO

import orjson

from fifteentwo.cli.terminal import Failure, open_text
from fifteentwo.rules.game import Game
from fifteentwo.rules.record import WrongRecord, check_record
from fifteentwo.rules.shuffle import commitment_to

_LONGEST_RECORD = 2_000_000  # characters; a long game, indented, is a tenth of this
_TOO_LONG = f"it is over {_LONGEST_RECORD:,} characters, which no record is (put one record on each line)"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one record, or one a line; - for standard input")


def run(options: Namespace) -> int:
    with open_text(options.file) as file:
        for where, record in _records_in(file, options.file):
            try:
                game = check_record(record)
            except WrongRecord as wrong:
                raise Failure(f"{where}: {wrong}", status=1) from None
            print(f"ok: {_summary(game)}")
    return 0


def _summary(game: Game) -> str:
    """A record can only agree with itself. A player who noted the commitment and nonce can compare these."""
    if game.result is None:
        return f"{game.seq} events, closed before play"
    winner, nonces = game.result.seat, " and ".join(nonce or "none" for nonce in game.nonces)
    side = game.variant.side_of(winner)
    winners = f"seat {winner}" if len(side) == 1 else f"seats {side[0]} and {side[1]}"
    losing = " and ".join(str(game.scores[seat]) for seat in range(game.variant.sides) if seat not in side)
    ending = f"{winners} won {game.scores[winner]} to {losing} ({game.result.reason})"
    ending += "".join(f", seat {each.seat} was replaced ({each.reason})" for each in game.departures)
    return f"{game.seq} events, {ending}\n    commitment {commitment_to(game.secret)}\n    nonces {nonces}"


def _records_in(file: TextIO, name: str) -> Iterator[tuple[str, object]]:
    """Each record, with where it was found. Only one is in memory at a time."""
    lines = _filled_lines(file, name)
    number, first = next(lines, (0, ""))
    if not first:
        raise Failure(f"{name} is empty", status=1)
    try:
        record = _parse(first, name, number)
    except Failure:
        # It may be one record, set out on many lines.
        yield name, _parse(f"{first}\n{file.read(_LONGEST_RECORD)}", name, number)
        return
    yield f"{name}, line {number}", record
    for number, line in lines:
        yield f"{name}, line {number}", _parse(line, name, number)


def _filled_lines(file: TextIO, name: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(_LONGEST_RECORD), ""), start=1):
        if len(line) == _LONGEST_RECORD:
            raise Failure(f"{name}, line {number}: {_TOO_LONG}", status=1)
        if line := line.strip("\ufeff \t\n"):
            yield number, line


def _parse(text: str, name: str, first_line: int) -> object:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if error.pos >= _LONGEST_RECORD:
            raise Failure(f"{name}: {_TOO_LONG}", status=1) from None
        line = first_line + error.lineno - 1
        raise Failure(f"{name}, line {line}: not JSON ({error.msg})", status=1) from None
