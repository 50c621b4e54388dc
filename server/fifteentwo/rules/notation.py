"""Cards as people type them: in English, or else in French or Romanian."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

from fifteentwo.rules.cards import RANKS, Card, Cards

Problem = Literal["not_a_card", "no_suit", "which_suit", "twice", "count", "starter_last"]

SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
# Phones add a variation selector to a suit, and files joined together carry a byte-order mark inside.
_TIDYING = str.maketrans("♧♢♡♤❤", "♣♦♥♠♥", "\ufe0e\ufe0f\ufeff\u200b")
_ACCENTS = str.maketrans("èÈăĂșȘşŞ", "eEaAsSsS")

_SYMBOL = "[♣♦♥♠]"
_SUIT_OF_SYMBOL = {symbol: suit for suit, symbol in SYMBOLS.items()}
_PLAIN_RANKS = {rank: rank for rank in RANKS} | {"10": "T", "V": "J", "D": "Q", "R": "K"}


class Unreadable(ValueError):
    """`word` is what was typed there, or the card that is named twice, or how many cards there are."""

    def __init__(self, problem: Problem, word: str = "", at: int = 0) -> None:
        super().__init__(problem, word)
        self.problem, self.word, self.at = problem, word, at


class _Habit(NamedTuple):
    card: re.Pattern[str]  # whose groups give a rank and a suit
    ranks: Mapping[str, str]
    suits: Mapping[str, str]


def _named(*languages: str) -> dict[str, str]:
    return {name: rank for names in languages for name, rank in zip(names.split(), RANKS, strict=True)}


def _any_of(names: Mapping[str, str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


_ENGLISH_RANKS = _named("ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")
_RANK = rf"10|[{RANKS}]"
_ENGLISH = _Habit(
    re.compile(
        rf"({_any_of(_ENGLISH_RANKS)}|{_RANK})\s*(?:OF\s*)?(?:(CLUB|DIAMOND|HEART|SPADE)S?|({_SYMBOL}))"
        # A D before a symbol is the French page's queen. Its court cards need a symbol here, since a French C
        # is never clubs.
        rf"|({_RANK}) ?([CHS]|D(?! ?{_SYMBOL}))|([VDR]) ?({_SYMBOL})",
        re.IGNORECASE | re.ASCII,
    ),
    _PLAIN_RANKS | _ENGLISH_RANKS,
    _SUIT_OF_SYMBOL | {name: name[0] for name in (*SYMBOLS, "CLUB", "DIAMOND", "HEART", "SPADE")},
)

_OTHER_RANKS = (
    {name: rank for name, rank in _PLAIN_RANKS.items() if name != "T"}  # A T is trèfle.
    | _named(
        "AS DEUX TROIS QUATRE CINQ SIX SEPT HUIT NEUF DIX VALET DAME ROI",
        "AS DOI TREI PATRU CINCI SASE SAPTE OPT NOUA ZECE JUVETE DAMA POPA",
    )
    | {"1": "A", "REGE": "K"}
)
_OTHER_SUITS = _SUIT_OF_SYMBOL | {
    name: suit
    for suit, names in {
        "C": "TREFLE,TREFLES,TREFLA,TR,T",
        "D": "CARREAU,CARREAUX,CARO,ROMB,CA,K",
        "H": "COEUR,COEURS,CUPA,INIMA ROSIE,ROSU,CO,CU,C",
        "S": "PIQUE,PIQUES,PICA,INIMA NEAGRA,FRUNZA,PI,P",
    }.items()
    for name in names.split(",")
}
_FRENCH_OR_ROMANIAN = _Habit(
    re.compile(
        # Only another card may run on from a suit, so that 5CAT is two cards and "5 pommes" is none.
        rf"({_any_of(_OTHER_RANKS)})\s*(?:DE\s+)?({_any_of(_OTHER_SUITS)})"
        rf"(?=[^A-Z]|$|[AVDRJQK](?:[CKPT]|{_SYMBOL}))",
        re.IGNORECASE | re.ASCII,
    ),
    _OTHER_RANKS,
    _OTHER_SUITS,
)

_SPACE = re.compile(r"""(?:[\s,.'"‘’“”«»–—-]|(?:and|et|si)\b)+""", re.IGNORECASE)
_DIVIDER = re.compile(r"[;:|/+&()\[\]]")
_BEFORE_STARTER = re.compile(r"(?:with|starter|cut)\b", re.IGNORECASE)
_SUIT_FIRST = re.compile(rf"({_SYMBOL}) ?({_any_of(_PLAIN_RANKS)})", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;]+")
_ONLY_RANKS = re.compile(rf"(?:(?:{_any_of(_ENGLISH.ranks)})[-/]?)+", re.IGNORECASE)


def read_cards(text: str, how_many: int) -> Cards:
    return _counted(_groups_in(text), how_many)


def read_hand(text: str) -> tuple[Cards, Card]:
    """Four cards and the starter. If one card is set apart at the front, it may be meant as the starter."""
    groups = _groups_in(text)
    cards = _counted(groups, 5)
    if [len(group) for group in groups] == [1, 4]:
        raise Unreadable("starter_last")
    return cards[:4], cards[4]


def _groups_in(typed: str) -> list[list[Card]]:
    """A text keeps to one habit, since C, K and T mean other things in each."""
    text = unicodedata.normalize("NFKC", typed).translate(_TIDYING)
    if _SUIT_FIRST.match(text.lstrip()):  # as bridge players write
        text = _SUIT_FIRST.sub(r"\2\1", text)
    errors = []
    for habit in (_ENGLISH, _FRENCH_OR_ROMANIAN):
        try:
            return _read(text.translate(_ACCENTS).replace("œ", "oe").replace("Œ", "OE"), habit)
        except Unreadable as error:
            errors.append(error)
    raise max(errors, key=lambda error: error.at)


def _read(text: str, habit: _Habit) -> list[list[Card]]:
    """The cards, grouped as dividers such as | part them."""
    groups: list[list[Card]] = [[]]
    spellings: dict[str, str] = {}  # of each suit, with a card that has it
    at = 0
    while at < len(text):
        if match := _BEFORE_STARTER.match(text, at):
            if sum(map(len, groups)) != 4:
                raise Unreadable("starter_last", at=at)
        elif match := _DIVIDER.match(text, at):
            groups.append([])
        elif match := habit.card.match(text, at):
            rank, suit = (part.upper() for part in match.groups() if part)
            groups[-1].append(habit.ranks[rank] + habit.suits[suit])
            spellings.setdefault(suit, match[0])
        elif not (match := _SPACE.match(text, at)):
            word = next(each[0] for each in _WORD.finditer(text) if each.end() > at)
            raise Unreadable("no_suit" if _ONLY_RANKS.fullmatch(word) else "not_a_card", word[:20], at)
        at = match.end()
    # A C is cœur only for someone who writes K for carreau.
    if habit is _FRENCH_OR_ROMANIAN and "C" in spellings and "K" not in spellings:
        raise Unreadable("which_suit", spellings["C"], at)
    return [group for group in groups if group]


def _counted(groups: list[list[Card]], how_many: int) -> Cards:
    cards = tuple(card for group in groups for card in group)
    if len(cards) != how_many:
        raise Unreadable("count", str(len(cards)))
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise Unreadable("twice", twice)
    return cards
