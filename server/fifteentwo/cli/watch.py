"""Follow a table in the terminal, until its game ends."""

import json
import random
import re
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from http.client import HTTPException
from urllib.request import urlopen

import msgspec
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from fifteentwo.cli.commentary import Commentator
from fifteentwo.cli.terminal import Failure, complain, plain
from fifteentwo.rules.events import GameWon, JsonObject, TableClosed
from fifteentwo.rules.view import Seen

_LINK = re.compile(
    r"(?:(?:http|ws)(?P<secure>s?)://)?(?P<host>[^/?#\s]+)"
    r"/(?:tv|(?:t|watch|review|ws)/(?P<table>[\w-]+)(?:/watch)?)/?(?:[?#].*)?",
    re.ASCII | re.IGNORECASE,
)
_RESTORED = "the server's game is no longer the one shown, as after a restored backup: watch it again"
_FINAL_CLOSES = {4404: "the server has no such table", 4409: _RESTORED}
_GIVE_UP_AFTER_S = 300


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="a table's link (/t/ID or /watch/ID), or a server's /tv")
    parser.add_argument("--json", action="store_true", help="print each event as a line of JSON")


def run(options: Namespace) -> int:
    link = _LINK.fullmatch(options.url.strip())
    if not link:
        raise Failure(f"{options.url!r} is not a table's link, which looks like http://127.0.0.1:8000/t/ID")
    server = f"{(link['secure'] or '').lower()}://{link['host']}"
    table = link["table"] or _on_tv(f"http{server}")
    commentator = Commentator()
    for sent in _events(f"ws{server}/ws/{table}/watch", commentator.erase_names):
        event = _typed(sent)
        # The standard library's JSON is all ASCII, so a name can hold no escape for the terminal.
        if text := json.dumps(sent) if options.json else event and commentator.describe(event):
            print("\n".join(map(plain, text.split("\n"))), flush=True)
        if isinstance(event, GameWon | TableClosed):
            break
    return 0


def _typed(sent: JsonObject) -> Seen | None:
    """None for an event of a later version."""
    try:
        event: Seen = msgspec.convert(sent, Seen)
    except msgspec.ValidationError:
        return None
    return event


def _on_tv(server: str) -> str:
    try:
        with urlopen(f"{server}/api/tv?understands=variant", data=b"", timeout=10) as response:
            return str(json.load(response)["table"])
    except (OSError, HTTPException, ValueError, LookupError) as error:
        raise Failure(f"cannot reach {server}: {error}", status=1) from None


def _events(url: str, erase_names: Callable[[list[str | None]], None]) -> Iterator[JsonObject]:
    """Every event once and in order, across lost connections."""
    newest: JsonObject | None = None
    lost_at = None
    while True:
        # It asks for its newest event again, to see that the server still has the same game.
        after = newest["seq"] - 1 if newest else 0
        try:
            with connect(f"{url}?after={after}") as socket:
                for frame in map(json.loads, socket):
                    lost_at = None
                    if newest and _contradicts(frame, newest):
                        raise Failure(_RESTORED, status=1)
                    if frame["type"] == "names":
                        erase_names(frame["names"])
                    for event in frame.get("events", []):
                        if not newest or event["seq"] > newest["seq"]:
                            yield (newest := event)
        except (OSError, WebSocketException, ValueError) as error:
            code = error.rcvd.code if isinstance(error, ConnectionClosed) and error.rcvd else None
            if code in _FINAL_CLOSES:
                raise Failure(_FINAL_CLOSES[code], status=1) from None
            if not newest or (lost_at and time.monotonic() - lost_at > _GIVE_UP_AFTER_S):
                raise Failure(f"cannot reach {url}: {error}", status=1) from None
        if lost_at is None:
            lost_at = time.monotonic()
            complain("the connection is lost; trying again")
        time.sleep(random.uniform(0.5, 1.5))


def _contradicts(frame: JsonObject, heard: JsonObject) -> bool:
    if frame["type"] == "welcome":
        return bool(frame["seq"] < heard["seq"])
    return any(each["seq"] == heard["seq"] and each["at"] != heard["at"] for each in frame.get("events", []))
