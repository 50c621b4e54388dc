"""Chooses the subcommand."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from fifteentwo.cli import arena, discard, prune, rebuild, score, serve, verify, watch
from fifteentwo.cli.terminal import STANDARD_OUTPUT, Failure, complain

COMMANDS = {
    "serve": serve,
    "score": score,
    "discard": discard,
    "verify": verify,
    "watch": watch,
    "arena": arena,
    "prune": prune,
    "rebuild": rebuild,
}


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or words[0].startswith(("--host", "--port")):
        words.insert(0, "serve")
    options = _parse(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can print a name or a ♥.
    try:
        status: int = COMMANDS[options.command].run(options)
        print(end="", flush=True)
    except Failure as failure:
        complain(str(failure))
        return failure.status
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # as in `| head`, which is no fault
            complain(error.strerror or str(error))
        # Without this, Python would complain again as it flushed on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), STANDARD_OUTPUT)
        return 1
    return status


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="fifteentwo", description="Cribbage in the browser. With no command, it serves the game."
    )
    parser.add_argument("--version", action="version", version=f"fifteentwo {version('fifteentwo')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        module.configure(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    if words[0] not in COMMANDS:
        return parser.parse_args(words)
    # Only a command's own parser can take a flag from among the cards.
    return commands.choices[words[0]].parse_intermixed_args(words[1:], argparse.Namespace(command=words[0]))
