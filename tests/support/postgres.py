"""A real PostgreSQL server of the tests' own, on loopback, in a temporary folder.

`python -m tests.support.postgres` prints the URL of one, and keeps it until its standard input closes.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from scripts.postgres import OWN_COPY, find_or_install

START_WITHIN_S = 60
# A test may crash PostgreSQL but never the machine, so nothing need reach the disk.
NOT_DURABLE = ("--fsync=off", "--full_page_writes=off", "--wal_init_zero=off")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class PostgresServer:
    def __init__(self, programs: Path, *, is_durable: bool = False) -> None:
        self._durability = () if is_durable else NOT_DURABLE
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="fifteentwo-postgres-"))
        self.certificate = self.folder / "data" / "server.crt"
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root.
        if self._user:
            shutil.chown(self.folder, self._user)
            if programs.is_relative_to(OWN_COPY):  # The checkout may be in root's own home.
                programs = shutil.copytree(OWN_COPY, self.folder / "programs", symlinks=True) / "bin"
        self._programs = programs

    def __enter__(self) -> "PostgresServer":
        options = ("--username=cribbage", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        assert self._launch("initdb", "data", *options).wait() == 0, self.log()
        self._make_certificate()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        where = ("-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
        self._process = self._launch("postgres", *where, "--ssl=on", *self._durability)
        deadline = time.monotonic() + START_WITHIN_S
        while self._client("pg_isready", "--dbname=postgres").returncode:
            assert self._process.poll() is None, self.log()
            assert time.monotonic() < deadline, self.log()
            time.sleep(0.05)

    def crash(self) -> None:
        """Stops at once with no checkpoint, so that the next start must recover from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def processes(self) -> list[psutil.Process]:
        parent = psutil.Process(self._process.pid)
        return [parent, *parent.children()]

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Like a lost network: connections stay open, and nothing answers."""
        self._process.send_signal(signal.SIGSTOP)
        processes = self.processes()
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def empty_database(self) -> str:
        """Always the same one, emptied: a new database is hundreds of files, and slow to make and remove."""
        emptying = (
            "SET default_transaction_read_only = off",
            "ALTER DATABASE postgres RESET ALL",
            "DROP SCHEMA public CASCADE",
            "CREATE SCHEMA public",
        )
        done = self._client(
            "psql", "--no-psqlrc", "--dbname=postgres", *(f"--command={sql}" for sql in emptying)
        )
        assert done.returncode == 0, done.stderr
        return f"postgresql://cribbage@127.0.0.1:{self.port}/postgres"

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def _make_certificate(self) -> None:
        """Signed by itself, and for the name localhost alone."""
        key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout server.key"
        request = f"req -x509 {key} -subj /CN=localhost -out server.crt"
        data = self.certificate.parent
        subprocess.run(
            ["openssl", *request.split()], cwd=data, user=self._user, capture_output=True, check=True
        )
        (data / "server.key").chmod(0o600)

    def _launch(self, program: str, *arguments: str) -> "subprocess.Popen[bytes]":
        with (self.folder / "log").open("ab") as log:
            command = [str(self._programs / program), *arguments]
            return subprocess.Popen(command, cwd=self.folder, user=self._user, stdout=log, stderr=log)

    def _client(self, program: str, *arguments: str) -> "subprocess.CompletedProcess[bytes]":
        where = ("--host=127.0.0.1", f"--port={self.port}", "--username=cribbage")
        return subprocess.run([self._programs / program, *where, *arguments], capture_output=True)


if __name__ == "__main__":
    programs = find_or_install() or sys.exit("PostgreSQL could not be installed")
    with PostgresServer(programs, is_durable=True) as server:  # as the benchmarks need
        print(server.empty_database(), flush=True)
        sys.stdin.read()
