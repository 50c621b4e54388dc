"""What a server changes about the whole process that it runs in."""

import asyncio
import logging
import os
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

import uvicorn

from fifteentwo.settings import UNLIMITED, Settings

_EXIT_WITHIN_S = 2  # after uvicorn has stopped, which takes up to 2 s more
_MOST_FILES = (1_000_000, 65_536, 10_240)  # macOS refuses the larger, whatever its hard limit says.
_FILES_BESIDE_SOCKETS = 200

log = logging.getLogger(__name__)


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def fit_to_open_files(settings: Settings) -> Settings:
    """Raises the limit on open files, often 1,024, and lowers the capacity if it is still too small."""
    if sys.platform == "win32":
        return settings
    import resource

    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (ceiling, *_MOST_FILES):
        with suppress(ValueError, OSError):
            if wanted > files:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
                files = wanted
    room = max(files - _FILES_BESIDE_SOCKETS, files // 2)
    if room < settings.capacity < UNLIMITED:
        log.warning("The system allows %d open files, so the capacity is %d sockets", files, room)
        return replace(settings, capacity=room)
    return settings


def stop_on_signals(server: uvicorn.Server) -> None:
    """Stops the server on SIGINT or SIGTERM, and ends the process if stopping takes too long.

    While uvicorn runs it has the signals itself, and it raises them again once it has stopped.
    """

    def stop(*_: object) -> None:
        deadline = threading.Timer(_EXIT_WITHIN_S, _give_up)
        deadline.daemon = True
        deadline.start()
        server.should_exit = True

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)


def _give_up() -> NoReturn:
    """Safe, since whatever anyone has heard of is already stored."""
    log.warning("Stopped without waiting any longer for work in progress")
    os._exit(0)
