"""Entering, starting and withdrawing. Each takes a tournament and gives the next, or raises a Refusal."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from fifteentwo.profiles.handles import folded
from fifteentwo.rules.house import require_understood
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.tournament import Entrant, Reason, Tournament
from fifteentwo.tournaments.schedule import schedule

_MOST_ENTRANTS = 128


def join(tournament: Tournament, player_hash: str, name: str, understands: frozenset[str]) -> Tournament:
    """An empty name stands for one that the host has hidden."""
    if tournament.entrant_of(player_hash):
        return tournament
    require_waiting(tournament)
    require_understood(tournament.rules, understands, "tournament")
    if len(tournament.entrants) >= _MOST_ENTRANTS:
        raise Refusal("tournament_full", f"A tournament has at most {_MOST_ENTRANTS} entrants.")
    if not name or folded(name) in (folded(each.name) for each in tournament.entrants):
        raise Refusal("name_taken", "That name is taken here. Choose another.")
    entrant = Entrant(tournament.entries + 1, player_hash, name)
    return replace(tournament, entries=entrant.number, entrants=(*tournament.entrants, entrant))


def start(tournament: Tournament, player_hash: str, dice: Random, now: int) -> Tournament:
    require_organiser(tournament, player_hash)
    if tournament.status != "waiting":
        return tournament
    if len(numbers := [each.number for each in tournament.entrants]) < 2:
        raise Refusal("too_few", "A tournament needs at least two entrants.")
    pairings = schedule(dice.sample(numbers, len(numbers)), tournament.games)
    return replace(tournament, started_at=now, due_at=now, pairings=pairings)


def withdraw(tournament: Tournament, player_hash: str, number: int | None, now: int) -> Tournament:
    """With no number, the caller's own entry."""
    if (own := tournament.entrant_of(player_hash)) and number in (None, own.number):
        return _without(tournament, own.number, "left", now)
    if number is None:
        raise Refusal("forbidden", "You are not entered in this tournament.")
    require_organiser(tournament, player_hash)
    return _without(tournament, number, "removed", now)


def forget(tournament: Tournament, player_hash: str, now: int) -> Tournament:
    """Withdraws them, and leaves nothing of their name or their key."""
    if own := tournament.entrant_of(player_hash):
        tournament = _without(tournament, own.number, "left", now)
    entrants = tuple(
        replace(each, name="", player_hash=None) if each.player_hash == player_hash else each
        for each in tournament.entrants
    )
    if tournament.organiser_hash != player_hash:
        return replace(tournament, entrants=entrants)
    # If it is waiting, nobody could start it, so it expires.
    due_at = now if tournament.status == "waiting" else tournament.due_at
    return replace(tournament, organiser_hash=None, entrants=entrants, due_at=due_at)


def erase_names(tournament: Tournament, is_erased: Callable[[str], bool]) -> Tournament:
    """The tournament's own, too."""
    entrants = tuple(replace(each, name="") if is_erased(each.name) else each for each in tournament.entrants)
    return replace(tournament, name="" if is_erased(tournament.name) else tournament.name, entrants=entrants)


def require_organiser(tournament: Tournament, player_hash: str) -> None:
    if player_hash != tournament.organiser_hash:
        raise Refusal("forbidden", "Only the organiser can do that.")


def require_waiting(tournament: Tournament) -> None:
    if tournament.status != "waiting":
        raise Refusal("already_started", "This tournament has already started.")


def _without(tournament: Tournament, number: int, reason: Reason, now: int) -> Tournament:
    if tournament.status == "waiting":
        return replace(
            tournament, entrants=tuple(each for each in tournament.entrants if each.number != number)
        )
    entrants = tuple(
        replace(each, withdrawn=each.withdrawn or reason) if each.number == number else each
        for each in tournament.entrants
    )
    if tournament.status == "finished" or entrants == tournament.entrants:
        return tournament
    return replace(tournament, entrants=entrants, due_at=now)
