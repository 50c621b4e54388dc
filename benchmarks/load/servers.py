"""The processes under load, and the scratch databases that they use."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

import psutil


class Server(NamedTuple):
    port: int
    process: psutil.Process
    start_up_s: float

    def cpu_s(self) -> float:
        """User and system time, on all its threads."""
        times = self.process.cpu_times()
        return times.user + times.system

    def memory_kib(self) -> float:
        return float(self.process.memory_info().rss) / 1024


def postgres_cpu_s() -> float:
    """Of the scratch server's processes, if there is one."""
    ours = psutil.Process().children(recursive=True)
    return sum(sum(each.cpu_times()[:4]) for each in ours if each.name() == "postgres")


def bare() -> AbstractContextManager[Server]:
    return _running("benchmarks.load.bare")


def fifteentwo(database_url: str, **settings: str) -> AbstractContextManager[Server]:
    return _running(
        "fifteentwo", DATABASE_URL=database_url, PORT="0", FIFTEENTWO_RATE_LIMITS="off", **settings
    )


@contextmanager
def scratch_database(kind: str) -> Iterator[str]:
    if kind == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/games.db"
    else:
        command = [sys.executable, "-m", "tests.support.postgres"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as postgres:
            assert postgres.stdout
            yield postgres.stdout.readline().strip() or sys.exit("PostgreSQL did not start")


@contextmanager
def _running(module: str, **settings: str) -> Iterator[Server]:
    started = time.perf_counter()
    command, environment = [sys.executable, "-m", module], {**os.environ, **settings}
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            assert process.stdout
            if not (address := re.search(r"127.0.0.1:(\d+)", process.stdout.readline())):
                sys.exit(f"{module} did not start")
            yield Server(int(address[1]), psutil.Process(process.pid), time.perf_counter() - started)
        finally:
            process.kill()
            log.seek(0)
            sys.stderr.writelines(line for line in log if not line.startswith("INFO"))
