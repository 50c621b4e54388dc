"""Chooses the subcommand."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from fifteentwo.cli.terminal import STANDARD_OUTPUT, Failure, complain

# Each is a module here. Only the one that is asked for is imported, so that a small command starts quickly.
_FOR_HOSTS = ("reports", "hide", "rename", "ban", "forget", "counts", "prune", "rebuild")
_COMMANDS = ("serve", "score", "discard", "verify", "watch", "arena", *_FOR_HOSTS)


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or words[0].startswith(("--host", "--port")):
        words.insert(0, "serve")
    options = _parse(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can print a name or a ♥.
    try:
        status: int = _module_of(options.command).run(options)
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
    if (name := words[0]) not in _COMMANDS:
        return _overview().parse_args(words)
    parser = argparse.ArgumentParser(prog=f"fifteentwo {name}", description=_module_of(name).__doc__)
    _module_of(name).configure(parser)
    # Intermixed, so that a flag can stand among the cards.
    return parser.parse_intermixed_args(words[1:], argparse.Namespace(command=name))


def _overview() -> argparse.ArgumentParser:
    """For --help, --version and a command that does not exist."""
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        prog="fifteentwo", description="Cribbage in the browser. With no command, it serves the game."
    )
    parser.add_argument("--version", action="version", version=f"fifteentwo {version('fifteentwo')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name in _COMMANDS:
        _module_of(name).configure(commands.add_parser(name, help=_module_of(name).__doc__))
    return parser


def _module_of(command: str) -> ModuleType:
    return import_module(f"fifteentwo.cli.{command}")
