import json

import pytest

from fifteentwo.cli.main import main
from fifteentwo.computer.arena import result_of
from tests.support.servers import run_command, run_process


def test_the_expert_beats_easy_and_the_records_verify(tmp_path):
    file = tmp_path / "games.jsonl"
    done = run_command("arena", "expert", "easy", "--games", 12, "--seed", 5, "--json", "--records", file)
    result = json.loads(done.stdout)
    low, high = result["interval"]
    assert (done.returncode, done.stderr, result["games"]) == (0, "", 12)
    assert 0.5 < low < result["win_rate"] <= high <= 1
    assert run_command("verify", file).stdout.count("ok: ") == 12

    logs = [json.loads(line)["events"] for line in file.read_text().splitlines()]
    assert sum(log[0]["players"][log[-1]["seat"]] == "expert" for log in logs) == 12 * result["win_rate"]
    for first, second in zip(logs[::2], logs[1::2], strict=True):
        assert first[0]["players"] == second[0]["players"][::-1]
        assert first[-1]["secret"] == second[-1]["secret"]


def test_the_seed_decides_every_game(tmp_path, capsys):
    def records(seed):
        file = tmp_path / "games.jsonl"
        assert main(["arena", "Easy", "classic", "--games", "4", "--seed", seed, "--records", str(file)]) == 0
        return file.read_text()

    assert records("1") == records("1") != records("2")
    assert "of 4 games against classic" in capsys.readouterr().out


def test_records_can_be_piped_to_verify():
    done = run_process("arena", "easy", "classic", "--games", 2, "--json", "--records", "-")
    assert json.loads(done.stderr)["games"] == 2
    assert run_command("verify", "-", stdin=done.stdout.encode()).stdout.count("ok: ") == 2


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("hard classic", "there is no level 'hard'; the levels are easy, classic, expert"),
        ("easy human", "there is no level 'human'"),
        ("easy easy --games 7", "--games must be an even number"),
        ("easy easy --games 0", "--games must be an even number"),
        ("easy easy --games -2", "--games must be an even number"),
        ("easy easy --games 1e3", "--games must be a whole number"),
        ("easy easy --seed x", "--seed must be a whole number"),
        ("easy easy --records no/such/folder", "cannot write no/such/folder: No such file"),
    ],
)
def test_bad_arguments_get_one_line(arguments, complaint, capsys):
    assert main(["arena", *arguments.split()]) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_the_interval_is_over_pairs():
    games, rate, (low, high) = result_of([2] * 2500 + [0] * 2500)
    assert (games, rate) == (10_000, 0.5)
    assert high - rate == pytest.approx(rate - low) == pytest.approx(1.96 * 0.5 / 5000**0.5, rel=0.001)


def test_a_short_match_claims_no_certainty():
    low, high = result_of([2, 2]).interval
    assert low < 0.5 < high == 1
