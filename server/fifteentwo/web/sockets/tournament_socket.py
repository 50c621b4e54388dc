"""The socket of someone who follows a tournament."""

from starlette.requests import HTTPConnection

from fifteentwo.rules.moves import Refusal
from fifteentwo.tables.credentials import hashed
from fifteentwo.tournaments.feed import Follower
from fifteentwo.web.messages import Greeting, parse_tournament_message
from fifteentwo.web.services import existing_tournament, services_of
from fifteentwo.web.sockets.connection import Connection
from fifteentwo.web.sockets.frames import Frames


async def follow_tournament(client: HTTPConnection, connection: Connection) -> None:
    services, follower = services_of(client), Follower(connection)
    tournament_id = await existing_tournament(client)
    frames = Frames(client, connection)
    with (
        services.places.for_spectator(connection),
        services.feeds.followed_by(tournament_id, follower) as feed,
    ):
        while True:
            text = await frames.receive()
            try:
                message = parse_tournament_message(text)
                if not isinstance(message, Greeting):
                    frames.pong()
                elif follower.has_greeted:
                    raise Refusal("bad_message", "A socket says hello only once.")
                else:
                    feed.greet(follower, message.player and hashed(message.player))
            except Refusal as refusal:
                frames.refuse(refusal)
