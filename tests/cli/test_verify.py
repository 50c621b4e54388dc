import json
import subprocess
import sys

import pytest

from fifteentwo.rules.moves import Resign
from fifteentwo.rules.record import make_record
from tests.support.games import opened, random_game
from tests.support.servers import FIFTEENTWO, run_command

RECORD = make_record(random_game(3).events)
LINE = json.dumps(RECORD)


@pytest.mark.parametrize(
    ("content", "games"),
    [
        pytest.param(LINE.encode(), 1, id="plain"),
        pytest.param(json.dumps(RECORD, indent=2).replace("\n", "\r\n").encode("utf-8-sig"), 1, id="notepad"),
        pytest.param(LINE.replace("}, {", "}\n, {").encode(), 1, id="an event a line"),
        pytest.param(f"{LINE}\r\n\r\n{LINE}\r\n".encode(), 2, id="one a line"),
    ],
)
def test_records_are_read_as_people_save_them(tmp_path, content, games):
    (file := tmp_path / "game.json").write_bytes(content)
    done = run_command("verify", file)
    assert (done.returncode, done.stdout.count("ok:")) == (0, games)
    assert f"seat {RECORD['events'][-1]['seat']} won 121 to " in done.stdout
    assert RECORD["events"][0]["commitment"] in done.stdout


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        pytest.param(
            LINE + "\n" + LINE.replace('"count": ', '"count": 1', 1), "line 2: event 14 ", id="forged"
        ),
        pytest.param(LINE[:500], "not JSON", id="cut short"),
        pytest.param("[]", "not a record", id="other JSON"),
        pytest.param(f"[{', '.join([LINE] * 60)}]", "one record on each line", id="too long"),
        pytest.param("\n", "is empty", id="empty"),
    ],
)
def test_a_wrong_record_gets_one_line(content, complaint):
    done = run_command("verify", "-", stdin=content.encode())
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert complaint in done.stderr


def test_a_missing_file_is_named(tmp_path):
    done = run_command("verify", tmp_path / "gone.json")
    assert done.returncode == 2
    assert "gone.json: No such file" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit on memory")
def test_a_long_download_is_read_a_line_at_a_time(tmp_path):
    sitting = opened(names=("Zoë 🂡", None))
    sitting.move(0, Resign())
    line = json.dumps(make_record(sitting.events) | {"padding": "x" * 40_000}, ensure_ascii=False)
    (file := tmp_path / "games.jsonl").write_text(f"{line}\n" * 1000, "utf-8")  # as text, 160 MB
    within_100_mb = ["sh", "-c", 'ulimit -d 100000; exec "$@"', "sh", *FIFTEENTWO]
    done = subprocess.run([*within_100_mb, "verify", file], capture_output=True, text=True)
    assert (done.returncode, done.stdout.count("ok:"), done.stderr) == (0, 1000, "")
