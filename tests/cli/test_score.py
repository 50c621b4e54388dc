import json

import pytest

from tests.support.servers import run_command


@pytest.mark.parametrize(
    "typed", [["5h", "5S", "5♣\ufe0f", "jd", "5♦"], ["5H,5S, 5C", "--crib", "JD,", "5D"]]
)
def test_cards_are_read_as_people_type_them(typed):
    done = run_command("score", *typed)
    assert (done.returncode, done.stdout.split()[-2:]) == (0, ["total", "29"])
    assert done.stdout.count("fifteen") == 8


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_hands_come_a_line_each_from_standard_input(encoding):
    lines = "10h th♥ 2c\r\n\r\n2H 4H 6H 8H KS\r\n10h,Ts,td,TC,5♥\r\n"
    done = run_command("score", "-", "--crib", "--json", stdin=lines.encode(encoding))
    assert [json.loads(line)["points"] for line in done.stdout.splitlines()] == [0, 20]
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "line 1: 'th♥' is not a card" in done.stderr


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("5H 5h 6C 7C 8C", "5H is named twice"),
        ("5H 6C 7C 8C", "expected 5 cards, and got 4"),
        ("5H 1S 6C 7C 8C", "'1S' is not a card"),
    ],
)
def test_bad_cards_are_named(typed, complaint):
    done = run_command("score", *typed.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr
