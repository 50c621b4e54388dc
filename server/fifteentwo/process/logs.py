"""The server's log. It holds no name, address, token or table id, and no client can flood it."""

import logging
from collections import Counter
from typing import NoReturn

from fifteentwo.settings import Settings
from fifteentwo.web.services import Services

_REPEAT_AFTER_S = 10
SUMMARY_EVERY_S = 60

log = logging.getLogger(__name__)


class Repeats(logging.Filter):
    """Lets each kind of warning through once in a while, however often it happens."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING:
            return True
        source = (record.pathname, record.lineno)
        if record.created < self._quiet_until.get(source, 0):
            return False
        self._quiet_until[source] = record.created + _REPEAT_AFTER_S
        return True


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(Repeats())
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s", handlers=[handler])


def log_settings(settings: Settings) -> None:
    if settings.database_url.startswith("sqlite"):
        log.info("Games are kept in %s", settings.database_url.removeprefix("sqlite:///"))
        if settings.platform:
            log.warning(
                "%s wipes its disk, so games will not outlive a restart unless that file is on a volume: "
                "set DATABASE_URL to a PostgreSQL database",
                settings.platform,
            )
    else:
        log.info("Games are kept in PostgreSQL")
    if settings.proxy:
        log.info("A client's address is read from %s, entry %d from the right", *settings.proxy)


async def log_summaries(services: Services) -> NoReturn:
    """One line a minute, for each minute in which something happened."""
    before = Counter[str]()
    while True:
        await services.clock.sleep(SUMMARY_EVERY_S)
        totals = Counter({f"refused.{code}": count for code, count in services.refusals.items()})
        totals.update(moves=services.store.totals.moves, stand_ins=services.computers.stand_ins)
        totals.update({f"push.{outcome}": count for outcome, count in services.outbox.outcomes.items()})
        if news := totals - before:
            moves, sockets, tables = news.pop("moves", 0), services.places.sockets, len(services.tables)
            rest = "".join(f" {name}={count}" for name, count in sorted(news.items()))
            log.info("moves=%d sockets=%d tables=%d%s", moves, sockets, tables, rest)
        before = totals
