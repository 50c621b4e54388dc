"""A player's history, summed from the outcome that is kept beside each finished game's log."""

from collections.abc import Sequence

import orjson

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.game import other
from fifteentwo.rules.house import HouseRules
from fifteentwo.rules.variant import variant_named
from fifteentwo.store.queries.history import FinishedGame

_PAGE = 30
_TREND = 100


def dealt_games(rows: Sequence[FinishedGame]) -> list[JsonObject]:
    """The last to end is first. With thousands of rows this is too slow for the event loop."""
    games = [_game(row, outcome) for row in rows if (outcome := orjson.loads(row.outcome))["deals"]]
    return sorted(games, key=lambda game: -game["at"])


def history_of(rows: Sequence[FinishedGame], skip: int) -> JsonObject:
    """Each variant has figures of its own. All the rest are of the standard game."""
    games = dealt_games(rows)
    by_variant: dict[str | None, list[JsonObject]] = {}
    for game in games:
        by_variant.setdefault(game["rules"].get("variant"), []).append(game)
    standard = by_variant.pop(None, [])
    reviewed = [game for game in standard if game["given_up"] is not None and game["played_out"]][:_TREND]
    return {
        "total": len(games),
        "games": [{key: game[key] for key in game if key != "tally"} for game in games[skip : skip + _PAGE]],
        "opponents": _by_opponent(standard),
        **_figures(standard),
        "variants": {
            name: {"games": len(played), "wins": sum(game["won"] for game in played), **_figures(played)}
            for name, played in by_variant.items()
        },
        "given_up": [game["given_up"] for game in reversed(reviewed)],
        "points_lost": [
            game["points_lost"] for game in reversed(reviewed) if game["points_lost"] is not None
        ],
        "outdated_reviews": [game["table"] for game in reviewed if game["points_lost"] is None],
    }


def _figures(games: Sequence[JsonObject]) -> JsonObject:
    """A game that the computer finished for the player is left out, since its tally is not all theirs."""
    tallies = [game["tally"] for game in games if "replaced" not in game]

    def mean(points: str, times: str) -> float | None:
        count = sum(tally[times] for tally in tallies)
        return round(sum(tally[points] for tally in tallies) / count, 2) if count else None

    best = max(tallies, key=lambda tally: tally["best_points"], default=None)
    return {
        "means": {
            "hand": mean("hand_points", "hands"),
            "crib": mean("crib_points", "cribs"),
            "play": mean("play_points", "deals"),
        },
        "best_hand": {"points": best["best_points"], "cards": best["best_cards"]}
        if best and best["best_cards"]
        else None,
    }


def _game(row: FinishedGame, outcome: JsonObject) -> JsonObject:
    rules, scores = orjson.loads(row.rules), orjson.loads(row.scores)
    reason = row.replaced or outcome["reason"]
    played_out = reason.startswith("reached")
    won = not row.replaced and row.seat in variant_named(rules.get("variant")).side_of(outcome["winner"])
    own_skunk = HouseRules(**rules).skunk(scores[row.seat]) if played_out else 0
    # A game that was given up may end in a deal that was never played, so it has no mean for a deal.
    points_lost = orjson.loads(row.points_lost)[row.seat] if row.points_lost and played_out else None
    return {
        "table": row.table,
        "seat": row.seat,
        "at": outcome["at"],
        "players": orjson.loads(row.players),
        "names": orjson.loads(row.names),
        "scores": scores,
        "rules": rules,
        **({} if row.rated is None else {"rated": bool(row.rated)}),
        **({"replaced": True} if row.replaced else {}),
        "won": won,
        "skunk": outcome["skunk"] if won else own_skunk,
        "played_out": played_out,
        "reason": reason,
        "hinted": outcome["hinted"],
        "stand_ins": outcome.get("stand_ins", 0),  # The first release did not keep it.
        "time_outs": outcome.get("time_outs", (0, 0))[row.seat],
        "given_up": orjson.loads(row.given_up)[row.seat] if row.given_up else None,
        "points_lost": None if points_lost is None else round(points_lost / outcome["deals"], 2),  # a deal
        "tally": _of_played_deals(outcome, row.seat, played_out),
    }


def _of_played_deals(outcome: JsonObject, seat: int, played_out: bool) -> JsonObject:
    """The seat's tally, with how many `deals` its points in the play were pegged in.

    A deal that was given up before the show is left out, and so is one that ended at the starter. The first
    release did not keep `unshown_play_points`, so its games may be a little off until they are rebuilt.
    """
    tally: JsonObject = outcome["tallies"][seat]
    if not played_out:
        pegged = tally["play_points"] - tally.get("unshown_play_points", 0) if tally["hands"] else 0
        return tally | {"deals": tally["hands"], "play_points": pegged}
    earlier = outcome["deals"] - 1
    ended_at_starter = all(
        each["hands"] == earlier and each.get("unshown_play_points") == 0 for each in outcome["tallies"]
    )
    return tally | {"deals": earlier if ended_at_starter else outcome["deals"]}


def _by_opponent(games: Sequence[JsonObject]) -> dict[str, dict[str, int]]:
    totals: dict[str, dict[str, int]] = {}
    for game in games:
        opponent = game["players"][other(game["seat"])]
        total = totals.setdefault(opponent, {"games": 0, "wins": 0, "skunks": 0, "skunked": 0})
        total["games"] += 1
        total["wins"] += game["won"]
        total["skunks" if game["won"] else "skunked"] += game["skunk"] > 0
    return totals
