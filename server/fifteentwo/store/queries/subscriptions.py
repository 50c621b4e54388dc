"""The browsers that have asked for notifications, and the key that they know this server by."""

from typing import NamedTuple

from fifteentwo.clock import DAY_MS
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.store import Store

MOST_FOR_A_PLAYER = 10  # A new one takes the place of the stalest.
KEPT_FOR_MS = 365 * DAY_MS  # after its page last checked in
_EXPIRED_AT_ONCE = 10  # with each new subscription, so that they go faster than they come


class VapidKey(NamedTuple):
    private: str  # PEM
    public: str  # base64url


class Subscription(NamedTuple):
    id: str
    player_hash: str
    language: str
    renewed_at: int
    service: str
    endpoint: str
    p256dh: str
    auth: str
    site: str


COLUMNS = ", ".join(f"subscriptions.{name}" for name in Subscription._fields)

_ADD = f"""
    INSERT INTO subscriptions ({", ".join(Subscription._fields)}) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
    ON CONFLICT (id) DO UPDATE
    SET player_hash = $2, language = $3, renewed_at = $4, service = $5, p256dh = $7, auth = $8, site = $9"""
_RENEW = "UPDATE subscriptions SET player_hash = $2, language = $3, renewed_at = $4 WHERE id = $1"
_KEEP_NEWEST = f"""
    DELETE FROM subscriptions WHERE player_hash = $1 AND id NOT IN (
        SELECT id FROM subscriptions WHERE player_hash = $1
        ORDER BY renewed_at DESC, id LIMIT {MOST_FOR_A_PLAYER})"""
_EXPIRE = f"""
    DELETE FROM subscriptions
    WHERE id IN (SELECT id FROM subscriptions WHERE renewed_at < $1 LIMIT {_EXPIRED_AT_ONCE})"""


async def read_key(store: Store) -> VapidKey | None:
    rows = await store.fetch("SELECT private_key, public_key FROM push_key")
    return VapidKey(*rows[0]) if rows else None


def change_to_set_key(key: VapidKey) -> Change:
    """Only the first is made."""
    return Change([Statement("INSERT INTO push_key VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", [1, *key])])


def change_to_subscribe(subscription: Subscription) -> Change:
    """A browser has one player at a time, so its subscription moves to the newest key."""
    expire = Statement(_EXPIRE, [subscription.renewed_at - KEPT_FOR_MS])
    return Change(
        [Statement(_ADD, subscription)], [Statement(_KEEP_NEWEST, [subscription.player_hash]), expire]
    )


def change_to_renew(subscription: Subscription) -> Change:
    """It is made only if the subscription is still held."""
    return Change(
        [Statement(_RENEW, subscription[:4])], [Statement(_KEEP_NEWEST, [subscription.player_hash])]
    )


def change_to_unsubscribe(subscription_id: str) -> Change:
    """Its rows in the outbox are dropped as they fall due."""
    return Change(writes=[Statement("DELETE FROM subscriptions WHERE id = $1", [subscription_id])])


def change_to_rest(subscription_id: str, until: int) -> Change:
    """For a push service's Retry-After."""
    sql = "UPDATE subscriptions SET not_before = $2 WHERE id = $1 AND not_before < $2"
    return Change(writes=[Statement(sql, [subscription_id, until])])
