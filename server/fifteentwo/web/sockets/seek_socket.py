"""The socket on which a player waits for an opponent. The pool sends most of its frames."""

from starlette.requests import HTTPConnection

from fifteentwo.pool.seeker import Seeker
from fifteentwo.profiles.profiles import profile_of
from fifteentwo.rules.moves import Refusal
from fifteentwo.store.queries.profiles import Profile, read_profile
from fifteentwo.tables.credentials import hashed
from fifteentwo.web.limits import NEW_HANDLES, SEEK_SOCKETS_PER_KEY, SEEKS
from fifteentwo.web.messages import Ping, parse_seek_message
from fifteentwo.web.services import services_of
from fifteentwo.web.sockets.connection import Close, Connection, Hangup
from fifteentwo.web.sockets.frames import Frames


async def wait_in_pool(client: HTTPConnection, connection: Connection, key: str) -> None:
    services = services_of(client)
    services.limits.spend(client, SEEKS)
    # As a spectator, so that no crowd of seekers can keep a player from their game.
    with services.places.for_spectator(connection):
        seeker = Seeker(connection, key, await _profile(client, hashed(key)))
        has_too_many = services.pool.sockets_of(seeker.player_hash) >= SEEK_SOCKETS_PER_KEY
        if has_too_many and services.settings.rate_limits:
            raise Hangup(Close.TOO_FAST_OR_SLOW)
        frames = Frames(client, connection)
        with services.pool.joined_by(seeker):
            while True:
                text = await frames.receive()
                await seeker.greeted.wait()  # `seeking` is the first frame.
                _answer(frames, text)


async def _profile(client: HTTPConnection, player_hash: str) -> Profile:
    services = services_of(client)
    if profile := await read_profile(services.store, player_hash):
        return profile
    services.limits.spend(client, NEW_HANDLES)
    return await profile_of(services.store, services.secrets, player_hash)


def _answer(frames: Frames, text: str | None) -> None:
    try:
        if not isinstance(parse_seek_message(text), Ping):
            raise Refusal("bad_message", "This socket is already seeking.")
        frames.pong()
    except Refusal as refusal:
        frames.refuse(refusal)
