"""The server as a host runs it: from the Procfile, replaced in mid-game, and stopped by a signal."""

import asyncio
import os
import shlex
import signal
import socket
import sys
from pathlib import Path

import pytest

from fifteentwo.rules.record import check_record
from tests.support.servers import FIFTEENTWO, ServerProcess, site_at

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="hosts run Linux")


class Dyno(ServerProcess):
    def __init__(self, folder, **settings):
        heroku = {"DYNO": "web.1", "PORT": "0", "WEB_CONCURRENCY": "2", "FORWARDED_ALLOW_IPS": "*"}
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        super().__init__(folder, PATH=path, HOME=str(folder), FIFTEENTWO_RATE_LIMITS="", **heroku | settings)

    def command_line(self):
        return shlex.split((ROOT / "Procfile").read_text().removeprefix("web:"))


async def exit_status(server):
    return await asyncio.to_thread(server.process.wait, 30)


async def test_the_procfile_serves_a_game_through_a_deploy(postgres_url, tmp_path):
    url = postgres_url.replace("postgresql:", "postgres:")
    with Dyno(tmp_path, DATABASE_URL=url) as old, Dyno(tmp_path, DATABASE_URL=url) as new:
        async with site_at(old.url) as before, site_at(new.url) as after:
            assert (await before.http.get("/")).status_code == 200
            player = await before.sit(await before.open(name="Zoë", player="k" * 32))
            await player.play(until="continue")
            old.process.send_signal(signal.SIGTERM)
            assert await player.close_code() == 1012
            assert await exit_status(old) == 0

            player = await after.sit(player.ticket, player.events)
            await player.play()
            assert max(check_record(await after.record(player.table)).scores) == 121
    log = old.log_file.read_text()
    assert "PostgreSQL" in log
    for private in (player.ticket["token"], player.table, "k" * 32, "Zoë", url, "Traceback"):
        assert private not in log


def test_a_host_with_no_database_is_warned(tmp_path):
    with Dyno(tmp_path, DATABASE_URL="", XDG_DATA_HOME=str(tmp_path)) as dyno:
        dyno.process.terminate()
        dyno.process.wait(30)
    assert "games will not outlive a restart" in dyno.log_file.read_text()


def test_the_capacity_fits_the_open_files_that_the_system_allows(tmp_path):
    limited = ["sh", "-c", 'ulimit -S -n 100; ulimit -H -n 500; exec "$@"', "sh", *FIFTEENTWO]
    with ServerProcess(tmp_path, limited, FIFTEENTWO_CAPACITY="1000") as server:
        assert "allows 500 open files, so the capacity is 300" in server.log_file.read_text()


async def test_neither_clients_nor_a_silent_database_hold_up_a_shutdown(postgres, postgres_url, tmp_path):
    endlessly_patient = (
        "from fifteentwo.store import connections; connections.ANSWER_WITHIN_S = 3600;"
        "from fifteentwo.__main__ import start; raise SystemExit(start())"
    )
    with ServerProcess(
        tmp_path, [sys.executable, "-c", endlessly_patient], DATABASE_URL=postgres_url
    ) as server:
        async with site_at(server.url) as site:
            player = await site.sit(await site.open())
            with socket.create_connection(("127.0.0.1", server.port)) as dawdler, postgres.frozen():
                dawdler.sendall(b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
                await player.send(type="resign")
                await (await player.socket.ping())
                server.process.send_signal(signal.SIGINT)
                assert await player.close_code() == 1012
                assert await exit_status(server) == 0
    log = server.log_file.read_text()
    assert "Stopped without waiting" in log
    assert "Traceback" not in log
