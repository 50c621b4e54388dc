"""The standings as CSV. The French and the Romanian are model-written."""

import csv
import io
import re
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
    text = io.StringIO()
    writer = csv.writer(text, delimiter=language.delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(language.headings)
    for row in standings(tournament.entrants, tournament.pairings):
        figures = [row.rank, row.played, row.game_points, row.wins, row.spread]
        writer.writerow([_as_text(row.entrant.name), *figures, language.yes if row.entrant.withdrawn else ""])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _as_text(name: str) -> str:
    """A spreadsheet that expects another delimiter may cut a name in pieces, so each is made safe."""
    pieces = re.split("([,;])", re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", name))
    return "".join(f"'{piece}" if _is_formula(piece) else piece for piece in pieces)


def _is_formula(text: str) -> bool:
    """Folding finds one behind blanks, and in the full-width signs that some spreadsheets run too."""
    return folded(text).lstrip('" ').startswith(("=", "+", "-", "@"))
