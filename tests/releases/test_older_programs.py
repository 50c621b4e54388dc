"""The first release's own bot and `verify`, given a variant."""

import asyncio
import json
import subprocess
import sys

import pytest

from fifteentwo.rules.record import make_record
from tests.support.games import random_game
from tests.support.released import unpack_release
from tests.support.servers import run_command, run_process

pytestmark = pytest.mark.slow


async def test_its_bot_is_told_why_it_cannot_sit_and_takes_no_seat(site, tmp_path):
    table = (await site.open(["human", "human"], rules={"variant": "five_card"}))["table"]
    command = [sys.executable, unpack_release(tmp_path) / "examples" / "bot.py", f"{site.url}/t/{table}"]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (
        1,
        "This table has house rules: `understands` must list variant.\n",
    )
    assert (await site.join(table, understands=["variant"]))["seat"] == 1


@pytest.mark.parametrize(
    ("variant", "summary"),
    [("three_handed", "won 121 to "), ("partners", "seats "), ("five_card", "won 61 to ")],
)
def test_its_verify_says_that_the_record_is_newer(variant, summary, tmp_path):
    record = json.dumps(make_record(random_game(0, variant=variant).events)).encode()
    old = run_process("verify", "-", stdin=record, PYTHONPATH=str(unpack_release(tmp_path) / "server"))
    assert "it is version 2, and this program reads up to 1" in old.stderr
    new = run_command("verify", "-", stdin=record)
    assert (new.returncode, summary in new.stdout) == (0, True)
