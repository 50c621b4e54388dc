"""A player's history, summed from the outcome that is kept beside each finished game's log."""

from collections.abc import Sequence

import orjson

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.game import other
from fifteentwo.store.queries.history import FinishedGame

PAGE = 30
TREND = 100


def history_of(rows: Sequence[FinishedGame], skip: int) -> JsonObject:
    """`rows` are newest first. With thousands of them this is too slow for the event loop."""
    games = [_game(row) for row in rows]
    tallies = [game.pop("tally") for game in games]

    def mean(points: str, times: str) -> float | None:
        count = sum(tally[times] for tally in tallies)
        return round(sum(tally[points] for tally in tallies) / count, 2) if count else None

    best = max(tallies, key=lambda tally: tally["best_points"], default=None)
    reviewed = [game for game in games if game["given_up"] is not None and game["played_out"]]
    return {
        "total": len(games),
        "games": games[skip : skip + PAGE],
        "opponents": _by_opponent(games),
        "means": {
            "hand": mean("hand_points", "hands"),
            "crib": mean("crib_points", "cribs"),
            "play": mean("play_points", "deals"),
        },
        "best_hand": {"points": best["best_points"], "cards": best["best_cards"]}
        if best and best["best_cards"]
        else None,
        "given_up": [game["given_up"] for game in reversed(reviewed[:TREND])],
    }


def _game(row: FinishedGame) -> JsonObject:
    outcome = orjson.loads(row.outcome)
    return {
        "table": row.table,
        "seat": row.seat,
        "at": outcome["at"],
        "players": orjson.loads(row.players),
        "names": orjson.loads(row.names),
        "scores": orjson.loads(row.scores),
        "rules": orjson.loads(row.rules),
        "won": outcome["winner"] == row.seat,
        "skunk": outcome["skunk"],
        "played_out": outcome["reason"].startswith("reached"),
        "hinted": outcome["hinted"],
        "stand_ins": outcome.get("stand_ins", 0),  # The first release did not keep it.
        "given_up": orjson.loads(row.given_up)[row.seat] if row.given_up else None,
        "tally": outcome["tallies"][row.seat] | {"deals": outcome["deals"]},
    }


def _by_opponent(games: Sequence[JsonObject]) -> dict[str, dict[str, int]]:
    totals: dict[str, dict[str, int]] = {}
    for game in games:
        opponent = game["players"][other(game["seat"])]
        total = totals.setdefault(opponent, {"games": 0, "wins": 0, "skunks": 0, "skunked": 0})
        total["games"] += 1
        total["wins"] += game["won"]
        total["skunks" if game["won"] else "skunked"] += game["skunk"] > 0
    return totals
