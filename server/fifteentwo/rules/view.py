"""Who may see what. Every event that leaves a table before the game has ended goes through `view`."""

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from fifteentwo.rules import events as ev
from fifteentwo.rules.cards import Cards


class DealtSeen(ev.Stamped, frozen=True, tag="dealt"):
    deal: int
    dealer: int
    cards: Cards | UnsetType = UNSET  # the viewer's own


class DiscardedSeen(ev.Stamped, frozen=True, tag="discarded"):
    seat: int
    cards: Cards | UnsetType = UNSET  # only for that seat
    stand_in: str | UnsetType = UNSET


Seen = ev.PlainEvent | DealtSeen | DiscardedSeen

# A list of what is allowed: a new field stays hidden, and a new event fails, until it is named here.
_PUBLIC_FIELDS: dict[type[ev.PlainEvent], tuple[str, ...]] = {
    ev.TableOpened: (
        "commitment",
        "players",
        "rules",
        "previous",
        "wins",
        "first_dealer",
        "rated",
        "tournament",
    ),
    ev.Seated: ("seat", "name", "player"),
    ev.Turn: ("action", "seats", "due"),
    ev.TimedOut: ("seat",),
    ev.Replaced: ("seat", "player", "reason"),
    ev.Shuffled: ("seat", "nonce"),
    ev.GameStarted: ("dealer", "cuts"),
    ev.StarterCut: ("card",),
    ev.CardPlayed: ("seat", "card", "count", "stand_in"),
    ev.Go: ("seat",),
    ev.CountReset: (),
    ev.HandLaid: ("seat", "crib", "cards"),
    ev.Counted: ("seat", "points"),
    ev.HandShown: ("seat", "crib", "cards", "points", "items"),
    ev.PegsMoved: ("seat", "source", "items", "points", "start", "end"),
    ev.Continued: ("seat",),
    ev.Hinted: ("seat",),
    ev.GameWon: ("seat", "scores", "reason", "skunk", "secret"),
    ev.TableClosed: ("reason", "seat"),
    ev.RematchOffered: ("seat",),
    ev.Withdrew: ("seat",),
    ev.RematchStarted: ("table",),
}
# For each event, its other fields with the value that JSON leaves out.
_HIDDEN_FIELDS = {
    kind: {name: UNSET for name in kind.__struct_fields__ if name not in ("seq", "at", *public)}
    for kind, public in _PUBLIC_FIELDS.items()
}


def view(event: ev.Event, seat: int | None) -> Seen:
    """The event as `seat` may see it. None is a spectator."""
    if isinstance(event, ev.Dealt):
        hand = UNSET if seat is None else event.hands[seat]
        return DealtSeen(event.deal, event.dealer, hand, seq=event.seq, at=event.at)
    if isinstance(event, ev.Discarded):
        thrown = event.cards if seat == event.seat else UNSET
        return DiscardedSeen(event.seat, thrown, event.stand_in, seq=event.seq, at=event.at)
    if isinstance(event, ev.Turn) and event.action == "play" and seat in event.seats:
        return ev.Turn(event.action, event.seats, event.playable, event.due, seq=event.seq, at=event.at)
    hidden = _HIDDEN_FIELDS[type(event)]
    return replace(event, **hidden) if hidden else event
