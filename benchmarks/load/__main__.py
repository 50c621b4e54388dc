"""Measures the server on loopback, each time beside a bare Starlette server. See docs/performance.md."""

import argparse
import asyncio
import gc
import os
import platform
import resource

import uvloop

from benchmarks.load.archive import archive
from benchmarks.load.cpu import moves, spectators
from benchmarks.load.latency import crowds, latency
from benchmarks.load.memory import memory
from benchmarks.load.night import night
from benchmarks.load.profiles import profiles
from benchmarks.load.seekers import seekers
from benchmarks.load.servers import scratch_database
from benchmarks.load.slow import slow
from benchmarks.load.storm import storm

MEASURES = {
    each.__name__: each
    for each in (moves, spectators, memory, storm, latency, crowds, archive, slow, profiles, seekers, night)
}
MEASURE_WITHIN_S = 900


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument(
        "measures", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)} (default: all)"
    )
    parser.add_argument("--store", choices=("sqlite", "postgres"), default="sqlite")
    options = parser.parse_args()
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"there is no measure called {min(unknown)}")

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    gc.disable()  # A pause in this process would be counted against the server.
    machine = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    print(f"{options.store}, Python {platform.python_version()}, {machine}")
    for name in options.measures or MEASURES:
        with scratch_database(options.store) as database_url:
            uvloop.run(asyncio.wait_for(MEASURES[name](database_url), MEASURE_WITHIN_S))
        gc.collect()


if __name__ == "__main__":
    main()
