"""One notification's plaintext and headers. They are made from a table's summary, which holds no card."""

import math
import re
import unicodedata
from collections.abc import Sequence

import orjson

from fifteentwo.push.timing import true_until
from fifteentwo.push.words import WORDS, WORDS_FOR_GROUP, Tally, Words
from fifteentwo.rules.house import HUMAN
from fifteentwo.rules.variant import variant_named
from fifteentwo.store.queries.outbox import Notification
from fifteentwo.tables.credentials import hashed

# Names are shown as client/app/words.js shows them.
_LONGEST_NAME = 20
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_UNSEEN_CATEGORIES = ("Cf", "Mn", "Zs")


def plaintext_of(row: Notification, now: int, turns: int) -> bytes:
    language, table_id = row.subscription.language, row.key.table
    words = (WORDS if len(row.table.players) == 2 else WORDS_FOR_GROUP)[language]
    name = _other_people(row, words)
    title, *body = (each.format(name=name) for each in _sentences(row, words, now) if each)
    message = {"title": title, "body": " ".join(body), "lang": language}
    return orjson.dumps(message | {"url": f"/t/{table_id}", "tag": table_id, "turns": turns})


def headers_of(row: Notification, now: int) -> dict[str, str]:
    """RFC 8030's. A service drops the push once it is out of date, or when the table has newer news."""
    return {
        "TTL": str((true_until(row) - now) // 1000),
        # The service can read this. Whoever has a table's id can sit or watch there, so it is hashed.
        "Topic": hashed("/".join(row.key))[:32],
        "Urgency": "high" if row.kind in ("joined", "round", "warning") else "normal",
    }


def shown_name(name: str) -> str:
    """Safe to put in a sentence. It is the empty text if nothing of it could be seen."""
    name = _CONTROLS.sub("", name).strip()
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1].strip() + "…"
    if all(each in _BLANK_LETTERS or unicodedata.category(each) in _UNSEEN_CATEGORIES for each in name):
        return ""
    is_right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name


def _other_people(row: Notification, words: Words) -> str:
    seats = [seat for seat, player in enumerate(row.table.players) if player == HUMAN and seat != row.seat]
    names = [shown_name(row.table.names[seat]) or words.player.format(number=seat + 1) for seat in seats]
    return ", ".join(names) or words.computer


def _sentences(row: Notification, words: Words, now: int) -> Sequence[str]:
    """The title, and then the body, with {name} for the other people."""
    table = row.table
    score = _who_leads(words.score, _by_side(row, table.scores)) if any(table.scores) else words.begun
    match row.kind:
        case "joined":
            return words.joined, words.ready
        case "round":
            return words.round, words.come
        case "turn":
            return words.turn, score if table.is_under_way else words.ready
        case "timed_out":
            return words.turn, words.timed_out, score
        case "warning":
            minutes = max(2, math.ceil((true_until(row) - now) / 60_000))
            left = words.hours_left(math.ceil(minutes / 60)) if minutes > 60 else words.minutes_left(minutes)
            return words.warning, left
        case "replaced":
            return words.replaced, words.you["timed_out"]
        case "next_game":
            return words.next_game, _match(row, words)
        case "result":
            return *_result(row, words), _match(row, words)
        case "aborted":
            return words.closed, words.aborted
        case "cancelled":
            return words.closed, words.cancelled


def _result(row: Notification, words: Words) -> tuple[str, str]:
    table = row.table
    assert table.outcome
    has_won = row.seat in variant_named(table.rules.variant).side_of(table.outcome["winner"])
    played_out = words.final_score.format(tally=_tally(_by_side(row, table.scores)))
    title, ways = (words.won, words.they) if has_won else (words.lost, words.you)
    return title, ways.get(table.outcome["reason"], played_out)


def _match(row: Notification, words: Words) -> str:
    """How the match stands. It is empty for a single game, and for a match that someone has left."""
    table = row.table
    assert table.outcome
    wins = _by_side(row, table.outcome["wins"])
    if table.status == "between_games":
        return _who_leads(words.match, wins)
    if table.rules.best_of == 1 or not table.rules.is_match_decided(tuple(wins)):
        return ""
    return (words.match_won if wins[0] == max(wins) else words.match_lost).format(tally=_tally(wins))


def _by_side(row: Notification, by_seat: Sequence[int]) -> list[int]:
    """The reader's is first."""
    sides = variant_named(row.table.rules.variant).sides
    return [*by_seat[row.seat :], *by_seat[: row.seat]][:sides]


def _who_leads(phrases: Tally, by_side: Sequence[int]) -> str:
    lead = by_side[0] - max(by_side[1:])
    phrase = phrases.ahead if lead > 0 else phrases.behind if lead < 0 else phrases.level
    return phrase.format(tally=_tally(by_side))


def _tally(by_side: Sequence[int]) -> str:
    return "–".join(map(str, by_side))
