"""What the routes share for the life of the server."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from fifteentwo.clock import Clock
from fifteentwo.coach.coach import Coach
from fifteentwo.computer.runner import ComputerRunner
from fifteentwo.computer.worker import Worker
from fifteentwo.pool.pool import Pool
from fifteentwo.practice.daily import Daily
from fifteentwo.push.outbox import Outbox
from fifteentwo.push.subscriptions import Subscriptions
from fifteentwo.rules.moves import Refusal
from fifteentwo.settings import Settings
from fifteentwo.store.queries.tables import read_table
from fifteentwo.store.queries.tournaments import read_version
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets
from fifteentwo.tables.lobby import Lobby
from fifteentwo.tables.registry import Registry, no_such_table
from fifteentwo.tables.table import Table
from fifteentwo.tournaments.director import Director, no_such_tournament
from fifteentwo.tournaments.feed import Feeds
from fifteentwo.web.limits import MISSES, Limits
from fifteentwo.web.sockets.connection import Sender
from fifteentwo.web.sockets.places import Places, server_is_full


@dataclass(frozen=True)
class Services:
    settings: Settings
    clock: Clock
    secrets: Secrets
    store: Store
    worker: Worker
    computers: ComputerRunner
    tables: Registry
    lobby: Lobby
    pool: Pool
    director: Director
    feeds: Feeds
    coach: Coach
    daily: Daily
    subscriptions: Subscriptions
    outbox: Outbox
    limits: Limits
    places: Places
    sender: Sender = field(default_factory=Sender)
    refusals: Counter[str] = field(default_factory=Counter)  # by error or close code, for logs and metrics


def services_of(client: HTTPConnection) -> Services:
    services: Services = client.app.state.services
    return services


@asynccontextmanager
async def table_of(client: HTTPConnection) -> AsyncIterator[Table]:
    """Holds the table that the path names. An address that keeps guessing may no longer ask the store."""
    services, table_id = services_of(client), client.path_params["table"]
    if not services.tables.find(table_id):
        services.limits.check(client, MISSES)
        # A socket holds one table, so the limit on sockets is enough for them.
        if services.tables.is_full and client.scope["type"] == "http":
            raise server_is_full()
    try:
        async with services.tables.use(table_id) as table:
            yield table
    except Refusal as refusal:
        if refusal.code == "not_found":
            services.limits.spend(client, MISSES)
        raise


async def finished_table(client: HTTPConnection) -> Table:
    """For whatever would show hidden cards."""
    async with table_of(client) as table:
        if not await read_table(table.store, table.info.id):
            table.retire()  # It was deleted while it was still in memory.
            raise no_such_table()
        await table.catch_up()
        if not table.game.is_over:
            raise Refusal("in_play", "This opens when the game has ended.")
        return table


async def existing_tournament(client: HTTPConnection) -> str:
    """The id that the path names. An address that keeps guessing may no longer ask the store."""
    services, tournament_id = services_of(client), client.path_params["tournament"]
    if tournament_id not in services.feeds:
        services.limits.check(client, MISSES)
        if not await read_version(services.store, tournament_id):
            services.limits.spend(client, MISSES)
            raise no_such_tournament()
    return str(tournament_id)
