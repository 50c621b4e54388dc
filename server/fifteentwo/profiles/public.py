"""What anyone may see of the players: a profile's page, the leaderboard, and who is at a table."""

import orjson

from fifteentwo.profiles.profiles import described
from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.game import SEATS, other
from fifteentwo.store.queries.blocks import has_blocked
from fifteentwo.store.queries.profiles import Profile, best_profiles, seated_profiles
from fifteentwo.store.queries.rated_games import (
    RatedGame,
    rating_changes,
    recent_games,
    recent_ratings,
    tally_against,
)
from fifteentwo.store.store import Store

LEADERS = 100
PAGE = 20
RATINGS_SHOWN = 200


async def leaders(store: Store) -> list[JsonObject]:
    return [described(profile) for profile in await best_profiles(store, LEADERS)]


async def page_of(store: Store, profile: Profile, caller_hash: str | None, skip: int) -> JsonObject:
    games = await recent_games(store, profile.player_hash, skip, PAGE + 1)
    ratings = await recent_ratings(store, profile.player_hash, RATINGS_SHOWN)
    return {
        **described(profile),
        "since": profile.created_at,
        "wins": profile.wins,
        "is_banned": bool(profile.is_banned),
        "rank": await _rank(store, profile),
        "accuracy": _accuracy(profile),
        "ratings": [[at, round(rating)] for at, rating in reversed(ratings)],
        "recent": [_game(game) for game in games[:PAGE]],
        "more": len(games) > PAGE,
        **await _as_seen_by(store, profile.player_hash, caller_hash),
    }


async def players_at(store: Store, table_id: str) -> list[JsonObject | None]:
    """By seat, at a table from the pool."""
    # In this order, a change is never shown beside the rating from before it.
    changes, profiles = await rating_changes(store, table_id), await seated_profiles(store, table_id)
    return [
        described(profiles[seat]) | {"change": _change(*changes[seat]) if seat in changes else None}
        if seat in profiles
        else None
        for seat in SEATS
    ]


async def _rank(store: Store, profile: Profile) -> int | None:
    """Only on the leaderboard. To count everyone above any other player would grow with the site."""
    best = [each.player_hash for each in await best_profiles(store, LEADERS)] if profile.is_ranked else []
    return best.index(profile.player_hash) + 1 if profile.player_hash in best else None


async def _as_seen_by(store: Store, player_hash: str, caller_hash: str | None) -> JsonObject:
    if caller_hash is None or caller_hash == player_hash:
        return {"is_me": caller_hash == player_hash, "is_blocked": False, "tally": None}
    games, wins = await tally_against(store, caller_hash, player_hash)
    return {
        "is_me": False,
        "is_blocked": await has_blocked(store, caller_hash, player_hash),
        "tally": {"games": games, "wins": wins} if games else None,
    }


def _game(game: RatedGame) -> JsonObject:
    scores = game.scores and orjson.loads(game.scores)
    return {
        "table": game.table,
        "seat": game.seat,
        "at": game.ended_at,
        "won": bool(game.won),
        "opponent": game.opponent,
        **_change(game.rating_before, game.rating_after),
        "scores": [scores[game.seat], scores[other(game.seat)]] if scores else None,
        "reason": game.outcome and orjson.loads(game.outcome)["reason"],
        "awaits_review": bool(game.awaits_review),
    }


def _change(before: float, after: float) -> JsonObject:
    return {"before": round(before), "after": round(after)}


def _accuracy(profile: Profile) -> JsonObject | None:
    if not profile.decisions:
        return None
    return {"loss": round(profile.given_up / profile.decisions, 6), "decisions": profile.decisions}
