"""Everything a client may send, as types that check it. Unknown fields are ignored."""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
import orjson
from msgspec import Meta, Struct
from starlette.requests import HTTPConnection

from fifteentwo.computer.levels import LEVELS
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.house import HUMAN, SHORTEST_PUBLIC_CLOCK, HouseRules, check_players, check_rules
from fifteentwo.rules.moves import Claim, Hint, Move, Refusal, Rematch, Tagged
from fifteentwo.rules.variant import GAME_HOLE

MAX_BYTES = 4096  # of a message or a body

Name = Annotated[str, Meta(max_length=40)]
PlayerKey = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{16,64}\Z")]
TableId = Annotated[str, Meta(pattern=r"\A[a-z0-9]{1,32}\Z")]
Score = Annotated[int, Meta(ge=0, lt=GAME_HOLE)]
Body = TypeVar("Body", bound=Struct)


class OpenBody(Struct, frozen=True):
    players: tuple[str, ...]
    name: Name = ""
    public: bool = False
    rules: dict[str, Any] = msgspec.field(default_factory=dict)
    player: PlayerKey | None = None

    def __post_init__(self) -> None:
        if not set(self.players) <= {HUMAN, *LEVELS}:
            raise ValueError(f"Each of `players` must be one of: {', '.join([HUMAN, *LEVELS])}")
        if HUMAN not in self.players:
            raise ValueError("One of `players` must be human")
        check_rules(self.rules)
        check_players(self.players, rules := HouseRules(**self.rules))
        if self.public and 0 < rules.clock < SHORTEST_PUBLIC_CLOCK:
            raise ValueError(f"At a public table, the rule `clock` must be at least {SHORTEST_PUBLIC_CLOCK}")


class JoinBody(Struct, frozen=True):
    name: Name = ""
    player: PlayerKey | None = None
    understands: frozenset[str] = frozenset()
    seat: Any = None  # Only a variant reads it, so the standard game still ignores whatever it is.


class TvBody(Struct, frozen=True):
    understands: frozenset[str] = frozenset()


class PlayerBody(Struct, frozen=True):
    player: PlayerKey


class MyTablesBody(PlayerBody, frozen=True):
    left: Annotated[tuple[TableId, ...], Meta(max_length=20)] = ()  # that the page follows to their end
    understands: frozenset[str] = frozenset()


class HistoryBody(PlayerBody, frozen=True):
    skip: Annotated[int, Meta(ge=0)] = 0
    understands: frozenset[str] = frozenset()


class DiscardBody(Struct, frozen=True):
    cards: Cards
    dealer: bool
    scores: tuple[Score, Score] = (0, 0)  # the asker's first
    target: Literal[61, 121] = 121

    def __post_init__(self) -> None:
        if not len(self.cards) == len(set(self.cards)) == 6:
            raise ValueError("`cards` must be six different cards")
        if max(self.scores) >= self.target:
            raise ValueError("`scores` must be short of `target`")


class TypedCardsBody(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=200)]


class ChanceBody(Struct, frozen=True):
    scores: tuple[Score, Score]
    dealer: Literal[0, 1]
    target: Literal[61, 121] = 121

    def __post_init__(self) -> None:
        if max(self.scores) >= self.target:
            raise ValueError("`scores` must be short of `target`")


class Hello(Tagged, frozen=True):
    token: str
    after: Any = 0  # Checked apart, since a bad one has a close code of its own.


class Seek(Tagged, frozen=True):
    player: PlayerKey


class Greeting(Tagged, frozen=True, tag="hello"):
    """To a tournament. It asks for the `live` frames."""

    player: PlayerKey | None = None


class Ping(Tagged, frozen=True):
    pass


class Away(Tagged, frozen=True):
    """The page has been hidden, or shown again."""

    away: bool


class React(Tagged, frozen=True):
    reaction: Literal["hello", "good_luck", "nice_hand", "ouch", "thanks", "good_game"]


Message = Move | Hint | Claim | Rematch | React | Ping | Away | Hello

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_SEEK_MESSAGES: msgspec.json.Decoder[Seek | Ping] = msgspec.json.Decoder(Seek | Ping)
_TOURNAMENT_MESSAGES: msgspec.json.Decoder[Greeting | Ping] = msgspec.json.Decoder(Greeting | Ping)


def parse_body(body: bytes, shape: type[Body]) -> Body:
    try:
        return msgspec.convert(orjson.loads(body or b"{}"), shape)
    except orjson.JSONDecodeError:
        raise Refusal("bad_request", "The body is not JSON.") from None
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", str(error)) from None


def understands_variants(client: HTTPConnection, in_body: frozenset[str] = frozenset()) -> bool:
    in_url = ",".join(client.query_params.getlist("understands")).split(",")
    return "variant" in (*in_body, *map(str.strip, in_url))


def parse_message(text: str | None) -> Message:
    """None stands for a binary frame."""
    return _parse(text, _MESSAGES)


def parse_seek_message(text: str | None) -> Seek | Ping:
    return _parse(text, _SEEK_MESSAGES)


def parse_tournament_message(text: str | None) -> Greeting | Ping:
    return _parse(text, _TOURNAMENT_MESSAGES)


def _parse(text: str | None, decoder: msgspec.json.Decoder[Body]) -> Body:
    try:
        return decoder.decode(text or "")
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", str(error)) from None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Refusal("bad_message", "A message is one JSON object, in a text frame.") from None


def turn_named_in(text: str | None) -> int | None:
    """For a refusal to repeat, however wrong the rest of the message was."""
    try:
        turn = orjson.loads(text or "")["turn"]
    except (orjson.JSONDecodeError, TypeError, KeyError):
        return None
    return turn if type(turn) is int else None
