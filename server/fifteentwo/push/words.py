"""What a notification says, in step with client/words. The French and the Romanian are model-written."""

from collections.abc import Callable
from typing import NamedTuple


class Tally(NamedTuple):
    """Each has the reader's figure first."""

    ahead: str
    level: str
    behind: str


class Words(NamedTuple):
    player: str
    joined: str
    ready: str
    round: str
    come: str
    turn: str
    begun: str
    score: Tally
    timed_out: str
    warning: str
    hours_left: Callable[[int], str]
    minutes_left: Callable[[int], str]
    next_game: str
    won: str
    lost: str
    final_score: str
    they: dict[str, str]  # by the reason that they lost
    you: dict[str, str]
    match: Tally
    match_won: str
    match_lost: str
    closed: str
    aborted: str
    cancelled: str
    replaced: str
    computer: str


def _romanian_count(number: int, things: str) -> str:
    return f"{number} de {things}" if number >= 20 else f"{number} {things}"


_ENGLISH = Words(
    player="Player {number}",
    joined="{name} has joined your table",
    ready="The game is ready to begin.",
    round="Your game against {name} is ready",
    come="Come to the table now, or you will forfeit it.",
    turn="Your turn against {name}",
    begun="The cards are dealt.",
    score=Tally("You lead {tally}.", "Level at {tally}.", "You trail {tally}."),
    timed_out="You ran out of time, so the clock moved for you.",
    warning="Time is running out against {name}",
    hours_left=lambda hours: f"You have less than {hours} hours to play.",
    minutes_left=lambda minutes: f"You have less than {minutes} minutes to play.",
    next_game="{name} is ready for the next game",
    won="You win against {name}!",
    lost="{name} wins",
    final_score="Final score: {tally}.",
    they={"resigned": "{name} resigned.", "timed_out": "{name} ran out of time."},
    you={"resigned": "You resigned.", "timed_out": "You ran out of time."},
    match=Tally(
        "You lead the match {tally}.", "The match is level at {tally}.", "You trail {tally} in the match."
    ),
    match_won="You win the match {tally}.",
    match_lost="You lose the match {tally}.",
    closed="Your table with {name} is closed",
    aborted="The game did not begin in time.",
    cancelled="It was cancelled before the game began.",
    replaced="The computer has taken your seat",
    computer="the computer",
)

_FRENCH = Words(
    player="Joueur {number}",
    joined="{name} a rejoint votre table",
    ready="La partie peut commencer.",
    round="Votre partie contre {name} est prête",
    come="Venez à la table maintenant, sinon vous perdrez par forfait.",
    turn="À vous de jouer contre {name}",
    begun="Les cartes sont distribuées.",
    score=Tally("Vous menez {tally}.", "Égalité {tally}.", "Vous êtes derrière, {tally}."),
    timed_out="Temps écoulé\u00a0: le chrono a joué pour vous.",
    warning="Le temps presse contre {name}",
    hours_left=lambda hours: f"Il vous reste moins de {hours} heures pour jouer.",
    minutes_left=lambda minutes: f"Il vous reste moins de {minutes} minutes pour jouer.",
    next_game="{name} attend la partie suivante",
    won="Vous gagnez contre {name}\u00a0!",
    lost="{name} gagne",
    final_score="Score final\u00a0: {tally}.",
    they={"resigned": "{name} a abandonné.", "timed_out": "{name} a dépassé le temps."},
    you={"resigned": "Vous avez abandonné.", "timed_out": "Vous avez dépassé le temps."},
    match=Tally(
        "Vous menez le match {tally}.",
        "Égalité {tally} dans le match.",
        "Vous êtes derrière dans le match, {tally}.",
    ),
    match_won="Vous gagnez le match {tally}.",
    match_lost="Vous perdez le match {tally}.",
    closed="Votre table avec {name} est fermée",
    aborted="La partie n’a pas commencé à temps.",
    cancelled="Elle a été annulée avant le début de la partie.",
    replaced="L’ordinateur a pris votre place",
    computer="l’ordinateur",
)

_ROMANIAN = Words(
    player="Jucător {number}",
    joined="{name} s-a așezat la masa ta",
    ready="Partida poate începe.",
    round="Partida ta cu {name} poate începe",
    come="Vino acum la masă, altfel pierzi prin forfait.",
    turn="E rândul tău în partida cu {name}",
    begun="Cărțile sunt împărțite.",
    score=Tally("Conduci cu {tally}.", "Egalitate, {tally}.", "Ești în urmă, {tally}."),
    timed_out="Ai depășit timpul: ceasul a mutat în locul tău.",
    warning="Timpul e pe sfârșite în partida cu {name}",
    hours_left=lambda hours: f"Mai ai sub {_romanian_count(hours, 'ore')} ca să joci.",
    minutes_left=lambda minutes: f"Mai ai sub {_romanian_count(minutes, 'minute')} ca să joci.",
    next_game="{name} așteaptă partida următoare",
    won="Ai câștigat partida cu {name}!",
    lost="{name} câștigă",
    final_score="Scor final: {tally}.",
    they={"resigned": "{name} a cedat.", "timed_out": "{name} a depășit timpul."},
    you={"resigned": "Ai cedat.", "timed_out": "Ai depășit timpul."},
    match=Tally(
        "Conduci meciul cu {tally}.", "Meciul este la egalitate, {tally}.", "Ești în urmă în meci, {tally}."
    ),
    match_won="Câștigi meciul cu {tally}.",
    match_lost="Pierzi meciul cu {tally}.",
    closed="Masa ta cu {name} este închisă",
    aborted="Partida nu a început la timp.",
    cancelled="A fost anulată înainte de începerea partidei.",
    replaced="Calculatorul ți-a luat locul",
    computer="calculatorul",
)

WORDS = {"en": _ENGLISH, "fr": _FRENCH, "ro": _ROMANIAN}

# At a table of three or four, {name} is a list of the other people, and one may be the reader's partner.
WORDS_FOR_GROUP = {
    "en": _ENGLISH._replace(
        joined="Every seat is taken at your table with {name}",
        turn="Your turn in the game with {name}",
        warning="Time is running out in the game with {name}",
        next_game="The next game with {name} waits for you",
        won="You win the game with {name}!",
        lost="You lose the game with {name}",
    ),
    "fr": _FRENCH._replace(
        joined="Votre table avec {name} est complète",
        turn="À vous de jouer dans la partie avec {name}",
        warning="Le temps presse dans la partie avec {name}",
        next_game="La partie suivante avec {name} vous attend",
        won="Vous gagnez la partie avec {name}\u00a0!",
        lost="Vous perdez la partie avec {name}",
    ),
    "ro": _ROMANIAN._replace(
        joined="Masa ta cu {name} este completă",
        next_game="Partida următoare cu {name} te așteaptă",
        lost="Ai pierdut partida cu {name}",
    ),
}
