"""The standings as CSV. The French and the Romanian are model-written."""

import csv
import io
from typing import NamedTuple

from fifteentwo.profiles.handles import folded
from fifteentwo.rules.tournament import Tournament
from fifteentwo.tournaments.standings import standings


class Language(NamedTuple):
    delimiter: str  # Where a comma is the decimal point, Excel splits a row only at semicolons.
    headings: tuple[str, ...]
    yes: str


LANGUAGES = {
    "en": Language(",", ("Name", "Rank", "Played", "Game points", "Wins", "Spread", "Withdrawn"), "yes"),
    "fr": Language(
        ";", ("Nom", "Rang", "Parties", "Points de partie", "Victoires", "Écart", "Retrait"), "oui"
    ),
    "ro": Language(";", ("Nume", "Loc", "Partide", "Puncte de joc", "Victorii", "Diferență", "Retras"), "da"),
}


def standings_csv(tournament: Tournament, language: Language) -> bytes:
    """The name is quoted and first, so it stays one cell where the other delimiter is expected."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=language.delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(language.headings)
    for row in standings(tournament.entrants, tournament.pairings):
        figures = [row.rank, row.played, row.game_points, row.wins, row.spread]
        writer.writerow([_as_text(row.entrant.name), *figures, language.yes if row.entrant.withdrawn else ""])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _as_text(name: str) -> str:
    """Folding finds a formula behind blanks, and in the full-width signs that some spreadsheets run too."""
    return f"'{name}" if folded(name).startswith(("=", "+", "-", "@")) else name
