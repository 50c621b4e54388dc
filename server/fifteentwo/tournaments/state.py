"""A tournament as anyone may see it. It holds no key's hash, and no card of a game in play."""

import asyncio
from collections.abc import Collection, Sequence

from fifteentwo.rules.club import game_points
from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.tournament import Entrant, Pairing, Tournament, Verdict
from fifteentwo.store.queries.tournament_listings import GameInPlay, next_after, pruned_tables
from fifteentwo.store.store import Store
from fifteentwo.tournaments.standings import Standing, best_hands, standings


async def state_of(store: Store, tournament: Tournament) -> JsonObject:
    following, pruned = await next_after(store, tournament.id), await pruned_tables(store, tournament.id)
    return await asyncio.to_thread(_state, tournament, following, pruned)


def _state(tournament: Tournament, following: str | None, pruned: Collection[str]) -> JsonObject:
    return {
        "name": tournament.name,
        "status": tournament.status,
        "games": tournament.games,
        "rules": tournament.rules.differences(),
        "created_at": tournament.created_at,
        "expires_at": tournament.due_at if tournament.status == "waiting" else None,
        "started_at": tournament.started_at,
        "previous": tournament.previous,
        "next": following,
        "entrants": [_entrant(each) for each in tournament.entrants],
        "pairings": [_pairing(each, pruned) for each in tournament.pairings],
        "standings": [_standing(each) for each in standings(tournament.entrants, tournament.pairings)],
        "best_hands": [each._asdict() for each in best_hands(tournament.pairings)],
    }


def described_game(game: GameInPlay) -> JsonObject:
    row: JsonObject = {"table": game.table, "scores": game.scores}
    return row if game.is_dealt else row | {"awaited": game.awaited, "due": game.due}


def _entrant(entrant: Entrant) -> JsonObject:
    row = {"entrant": entrant.number, "name": entrant.name, "withdrawn": bool(entrant.withdrawn)}
    return row | {"reason": entrant.withdrawn} if entrant.withdrawn else row


def _pairing(pairing: Pairing, pruned: Collection[str]) -> JsonObject:
    row: JsonObject = {
        "round": pairing.round,
        "entrants": pairing.entrants,
        "table": pairing.table,
        "spreads": None,
    }
    if result := pairing.result:
        points = [game_points(spread) for spread in result.spreads]
        row |= {"spreads": result.spreads, "game_points": points, "ending": result.ending}
        if result.scores:
            row["scores"] = result.scores
        if pairing.table in pruned:
            row["pruned"] = True
    return row


def _standing(row: Standing) -> JsonObject:
    return {
        "entrant": row.entrant.number,
        "rank": row.rank,
        "played": row.played,
        "game_points": row.game_points,
        "wins": row.wins,
        "spread": row.spread,
        "coach": _coach(row.verdicts) if row.verdicts else None,
    }


def _coach(verdicts: Sequence[Verdict]) -> JsonObject:
    decisions, given_up = sum(each.decisions for each in verdicts), sum(each.given_up for each in verdicts)
    return {
        "games": len(verdicts),
        "luck": round(sum(each.luck for each in verdicts), 1),
        "decisions": decisions,
        "loss": round(given_up / decisions, 6) if decisions else None,
    }
