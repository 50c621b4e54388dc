"""Runs the app under uvicorn, from opening the store to closing it."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import uvicorn

from fifteentwo.clock import Clock
from fifteentwo.coach.coach import Coach
from fifteentwo.computer.runner import ComputerRunner
from fifteentwo.computer.worker import Worker
from fifteentwo.pool.pool import Pool
from fifteentwo.practice.daily import Daily
from fifteentwo.process.admission import WaitingRoom
from fifteentwo.process.http import GuardedHttp
from fifteentwo.process.logs import log_summaries
from fifteentwo.profiles.accuracy import Reviewer
from fifteentwo.profiles.rater import Rater
from fifteentwo.push.outbox import Outbox
from fifteentwo.push.subscriptions import Subscriptions
from fifteentwo.safety.reports import ReportDeadlines
from fifteentwo.settings import CannotStart, Settings
from fifteentwo.store.deadlines import Sweeper, Timed
from fifteentwo.store.store import open_store
from fifteentwo.tables.credentials import Secrets
from fifteentwo.tables.deadlines import TableDeadlines
from fifteentwo.tables.lobby import Lobby
from fifteentwo.tables.registry import Registry
from fifteentwo.tournaments.director import Director
from fifteentwo.tournaments.feed import Feeds
from fifteentwo.web.app import create_app
from fifteentwo.web.limits import Limits
from fifteentwo.web.messages import MAX_BYTES
from fifteentwo.web.services import Services
from fifteentwo.web.sockets.places import ROOM_TO_ARRIVE, Places

_SHUTDOWN_GRACE_S = 2
KEEP_ALIVE_S = 5
_PROXY_KEEP_ALIVE_S = 95  # Longer than a proxy's own, or it may send a request down a closing connection.
_PING_EVERY_S = 20  # Heroku drops a socket that is silent for 55.
_UNREAD_DATA_MS = 30_000
_SEND_BUFFER_BYTES = 64 * 1024

log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    """Binds here and not in uvicorn, to explain a failure in one line and to set what clients inherit."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        reason = _reason_for(error)
        raise CannotStart(f"cannot listen on {host} port {port}: {reason} (see --host and --port)") from None
    # Asyncio's own loop would leave this off, and then a small frame can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # A client that stops reading would otherwise hold megabytes of the kernel's memory, for ever.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_DATA_MS)
    return listener


def _reason_for(error: OSError | TypeError) -> str:
    """The error's own words, since `os.strerror` does not know the numbers of Windows's socket errors."""
    if isinstance(error, TypeError) or not error.strerror:
        return "no such address"
    if error.errno == errno.EADDRINUSE:  # Windows's words for it are obscure.
        return "address already in use"
    return error.strerror.partition(" (while attempting")[0].lower()


@asynccontextmanager
async def open_services(
    settings: Settings, clock: Clock, secrets: Secrets, worker: Worker
) -> AsyncIterator[Services]:
    store = await open_store(settings.database_url, clock, settings.database_connections)
    computers = ComputerRunner(worker, secrets.dice())
    tables = Registry(store, computers, settings)
    lobby = Lobby(store)
    pool = Pool(store, secrets)
    director = Director(store, secrets)
    coach = Coach(store, worker)
    daily = Daily(store, worker)
    subscriptions = Subscriptions(store, settings.push_hosts)
    outbox = Outbox(store, tables, subscriptions, settings)
    limits, places = Limits(settings, clock), Places(settings.capacity)
    services = Services(
        settings,
        clock,
        secrets,
        store,
        worker,
        computers,
        tables,
        lobby,
        pool,
        director,
        Feeds(store),
        coach,
        daily,
        subscriptions,
        outbox,
        limits,
        places,
    )
    all_timed: list[Timed] = [
        TableDeadlines(store, tables),
        director,
        outbox,
        Rater(store),
        Reviewer(store, coach),
        ReportDeadlines(store),
    ]
    sweepers = [Sweeper(store, timed).run() for timed in all_timed]
    loops = (store.bus.run(), *sweepers, lobby.run(), pool.run(), log_summaries(services))
    chores = [asyncio.create_task(each) for each in loops]
    for chore in chores:
        chore.add_done_callback(_report_end)
    try:
        yield services
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await pool.close()
        await outbox.close()
        await tables.close()
        await coach.close()
        await daily.close()
        await store.aclose()


def _report_end(chore: asyncio.Task[object]) -> None:
    if not chore.cancelled():
        log.error("A background task has failed: restart the server", exc_info=chore.exception())


def make_server(services: Services) -> uvicorn.Server:
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    room = WaitingRoom(services.settings.capacity + ROOM_TO_ARRIVE, lambda: services.tables.is_busy_loading)
    config = uvicorn.Config(
        create_app(services),
        http=partial(GuardedHttp, room),  # type: ignore[arg-type]
        ws="websockets-sansio",
        ws_max_size=MAX_BYTES,
        ws_per_message_deflate=False,
        lifespan="off",
        workers=1,  # whatever WEB_CONCURRENCY says
        proxy_headers=False,  # Uvicorn would believe what a client wrote. See web/proxy.py.
        timeout_keep_alive=_PROXY_KEEP_ALIVE_S if services.settings.proxy else KEEP_ALIVE_S,
        ws_ping_interval=_PING_EVERY_S,
        timeout_graceful_shutdown=_SHUTDOWN_GRACE_S,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
    )
    return uvicorn.Server(config)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Uvicorn also logs tracebacks for a client's bad UTF-8, and for requests that it cuts off to stop."""
    error = record.exc_info[0] if record.exc_info else None
    is_bad_text = error is UnicodeDecodeError and "UTF-8" in str(record.msg)
    return not is_bad_text and error is not asyncio.CancelledError
