"""The cards and moves of the guided first game, played through the rules.

After a change here, `uv run -m tests.support.lesson` writes the page's log again. Then run the formatter.
"""

import json
import re
from pathlib import Path
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from fifteentwo.rules import flow, moves
from fifteentwo.rules.cards import RANKS, value_of
from fifteentwo.rules.scoring import score_ranks, score_show, total
from fifteentwo.rules.shuffle import DealtCards
from tests.support.games import Sitting, cards, opened, seen_by

LOG_FILE = Path(__file__).parents[2] / "client/screens/live/lesson/log.js"

SCORES = (98, 110)  # The learner joins here, in seat 0, and deals.
# Each seat throws the last two of its cards.
DEALS = (
    {
        "hands": ("5H 6C 7D KS 3D 3S", "8S 9H TC KD AC 4H"),
        "starter": "KH",
        "play": "TC 5H 9H 7D KD KS 8S 6C",
    },
    {
        "hands": ("3C 4D 8H 8C TS KD", "2S 7C 9D QH AH 6S"),
        "starter": "QC",
        "play": "4D 2S 3C",
    },
)
_HEADER = """// What the rules make of the lesson's cards and moves, as the learner's seat sees it.
// `uv run -m tests.support.lesson` writes this file, and tests/rules/test_lesson.py checks it.
"""


def played(before_my_card=lambda game, card: None):
    """The learner counts their own hands, so that they can pick out the combinations."""
    table = opened(players=("human", "easy"), names=("", ""), counting="manual")
    sitting = Sitting(replace(table.game, scores=SCORES), table.events)

    def dealt(*_):
        deal = DEALS[deal_number]
        return DealtCards(tuple(map(cards, deal["hands"])), (), deal["starter"])

    with (
        patch.object(flow, "cards_from", dealt),
        patch.object(flow, "deciding_cuts", lambda *_: cards("AS KS")),
    ):
        for deal_number, deal in enumerate(DEALS):
            turn = sitting.game.turn.seq
            sitting.move(0, moves.Continue(turn) if deal_number else moves.Shuffle(turn, "lesson"))
            for seat, hand in enumerate(deal["hands"]):
                sitting.discard(seat, hand[-5:])
            for card in cards(deal["play"]):
                if sitting.game.awaited == (0,):
                    before_my_card(sitting.game, card)
                sitting.lay(card)
            while not sitting.game.is_over and sitting.game.turn.action == "count":
                _count(sitting)
    return sitting


def _count(sitting):
    deal = sitting.game.deal
    _, is_crib, hand = deal.next_to_show
    sitting.move(0, moves.Count(sitting.game.turn.seq, total(score_show(hand, deal.starter, crib=is_crib))))


def constants():
    """What the page's log should export: the game from its first deal, with no stamps and no secret."""
    events = seen_by(0, played().log)
    start = next(index for index, event in enumerate(events) if event["type"] == "dealt")
    left_out = ("seq", "at", "secret")
    exports = {
        "SCORES": SCORES,
        "VALUES": {rank: value_of(f"{rank}S") for rank in RANKS},
        "KEPT": [score_ranks(cards(deal["hands"][0])[:4]) for deal in DEALS],
        "EVENTS": [{key: event[key] for key in event if key not in left_out} for event in events[start:]],
    }
    return json.loads(msgspec.json.encode(exports))


def constants_in_page():
    """The formatter takes the quotes off keys and adds trailing commas, which JSON does not allow."""
    text = re.sub(r"(\w+): ", r'"\1": ', re.sub(r",(\s*[]}])", r"\1", LOG_FILE.read_text("utf-8")))
    return {name: json.loads(value) for name, value in re.findall(r"const (\w+) = (.+?);", text, re.S)}


if __name__ == "__main__":
    notes = {
        "SCORES": "As the learner joins.",
        "VALUES": "What each rank adds to a count. @type {Record<string, number>}",
        "KEPT": "What the four cards that the learner keeps are worth, in each deal.",
        "EVENTS": "@type {object[]}",
    }
    lines = [f"/** {notes[k]} */\nexport const {k} = {json.dumps(v)};\n" for k, v in constants().items()]
    LOG_FILE.write_text("\n".join([_HEADER, *lines]), "utf-8")
