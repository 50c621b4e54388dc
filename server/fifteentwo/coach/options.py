"""A legal move, with what it is worth and the facts that explain it."""

from typing import Literal, NamedTuple

from msgspec import UNSET, Struct, UnsetType

from fifteentwo.rules.cards import Cards

POINTS_IN_A_WIN = 50  # A point is worth about 2% in an even game.

Reason = Literal["hand", "crib", "play", "pegs_out", "holds_off", "wins"]

# Where there are two figures, `other` is the same figure for the move that this one is compared with.
Kind = Literal[
    "standing",  # I need `points`, and they need `other`
    "pegs_out",  # after `cards` I peg out first in `number` deals of 100
    "holds_off",  # after `cards` they do
    # A discard, whose `cards` are the two that are thrown.
    "keeps",  # the hand has `scores`, worth `points`, before the starter
    "for_the_play",  # the hand is `next`, and the game will probably end before it is counted
    "improves",  # with a starter of one of `ranks`, the hand goes from `other` to `points` or more
    "reaches",  # the hand is worth `points` or more with `number` of the 46 starters
    "breaks",  # the hand is worth `points`, and lacks the better hand's `scores`
    "starters",  # a starter of one of `ranks` gives this hand at least `points` more than the other
    "nobs",  # the hand keeps a jack
    "feeds",  # they have `trait`, and add about `points` to my crib
    "gives",  # they have `trait`, and add about `points` to their crib
    "starves",  # they have `trait`, and give their crib about `points` fewer
    "covers",  # the hand can score on `number` of the cards that may be led
    "safe_lead",  # the hand can lead one of `ranks`, on which `number` cards score
    "low_cards",  # the hand keeps the low cards `next`
    "close_cards",  # the hand keeps `next`, which can make a pair or a run in the play
    "adds_to_five",  # the hand keeps `next`, which make five
    "pegs_more",  # the hand keeps `next` in place of the cards `rival`, and pegs more
    "yields_less",  # the same, and they peg less
    # A card.
    "safe",  # only `number` unseen cards score on it
    "wins",  # it reaches the game hole
    "scores",  # it makes `scores` at once
    "replies",  # it allows `replies` by `number` unseen cards; `ranks` win the game, and all do if `points`
    "answer",  # after it, a reply of one of `ranks` lets `next` make `scores`
    "follows",  # if they cannot reply, `next` makes `scores`
    "go",  # it makes the count `points`, which `number` of the cards that they may hold would fit
    "last_word",  # after a reply of one of `ranks`, `next` still fits
    "saves",  # it keeps `next`, which is lower than any card that the other move keeps
    "spares",  # it keeps `next`, on which fewer cards would score if it had to be led
    "together",  # it keeps `next`, which can score with each other
    "alone",  # they have no cards, and starting with it I peg `points` in all
    "gains_on",  # if they hold a card of `ranks`, I peg about `points` more by the end of the play
    "loses_to",  # the same, and they peg about `points` fewer
]
Trait = (
    # of two cards in a crib
    Literal["fives", "pair", "fifteen", "five", "makes_five", "run", "jack", "suited", "middle"]
    | Literal["edge", "apart"]
    # of the points that a hand reaches
    | Literal["needed"]
    # of the replies to a card, against those to another
    | Literal["more", "larger", "likelier"]
)


class Score(NamedTuple):
    kind: str  # as an Item's
    points: int  # of each
    times: int = 1


class Reply(NamedTuple):
    ranks: str
    scores: tuple[Score, ...]


class Fact(Struct, frozen=True, omit_defaults=True):
    """Something that the player could have seen, for the page to put into words."""

    kind: Kind
    cards: Cards = ()  # the move that it is about
    rival: Cards = ()  # the move that it is compared with
    points: int = 0
    number: int = 0
    other: int = 0
    ranks: str = ""
    next: Cards = ()
    trait: Trait | None = None
    scores: tuple[Score, ...] = ()
    replies: tuple[Reply, ...] = ()


class Option(Struct, frozen=True):
    cards: Cards  # two to throw, or one to lay
    chance: float  # of winning the game
    play: float  # mean points pegged from here on, less the other player's
    worth: float  # mean points in all, without those that the game will end too soon for
    hand: float | UnsetType = UNSET  # for a discard: mean points
    crib: float | UnsetType = UNSET
    points: int | UnsetType = UNSET  # for a card: what it scores at once
    reason: Reason | UnsetType = UNSET  # near the end of the game, where the best move gains most on this one
    facts: tuple[Fact, ...] | UnsetType = UNSET  # why the best move is best, or why this one is worse
