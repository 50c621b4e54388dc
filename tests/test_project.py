"""The project as a whole: its layers, its wheel, its example and its manual."""

import ast
import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.servers import ServerProcess, environment, site_at

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "server" / "fifteentwo"
LAYERS = [
    "settings",
    "clock",
    "rules",
    "store",
    "computer",
    "tables",
    "coach",
    "practice",
    "push",
    "profiles",
    "pool",
    "tournaments",
    "safety",
    "web",
    "process",
    "cli",
]
BOT = [sys.executable, ROOT / "examples" / "bot.py"]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_one_way():
    for index, layer in enumerate(LAYERS):
        paths = [*(PACKAGE / layer).rglob("*.py"), *PACKAGE.glob(f"{layer}.py")]
        assert paths
        for path in paths:
            used = {name.split(".")[1] for name in imports_of(path) if name.startswith("fifteentwo.")}
            assert used <= set(LAYERS[: index + 1]), path


def test_the_rules_have_no_io_clock_or_chance():
    used = {name.split(".")[0] for path in (PACKAGE / "rules").glob("*.py") for name in imports_of(path)}
    assert not used & {"asyncio", "time", "datetime", "random", "secrets", "os", "pathlib", "socket"}


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / (path or page.name)
            assert target.exists(), f"{page.name}: {link}"
            assert not anchor or anchor in anchors_in(target), f"{page.name}: {link}"


async def uv(*arguments):
    await asyncio.to_thread(subprocess.run, [sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


@pytest.mark.slow
async def test_the_wheel_serves_the_page_and_plays_outside_the_checkout(tmp_path):
    python = tmp_path / "venv" / "bin" / "python"
    await uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    await uv("venv", "--python", sys.executable, tmp_path / "venv")
    await uv("pip", "install", "--python", python, *await asyncio.to_thread(list, tmp_path.glob("*.whl")))
    with ServerProcess(tmp_path, command=[python.with_name("fifteentwo")]) as server:
        async with site_at(server.url) as site:
            assert "/main.js" in (await site.http.get("/")).text
            assert (await site.http.get("/static/art/card.js")).status_code == 200
            assert await (await site.sit(await site.open(("human", "expert")))).play(until="continue")
    assert "could not" not in server.log_file.read_text()


async def run_bot(link):
    return await asyncio.to_thread(
        subprocess.run, [*BOT, link], capture_output=True, text=True, env=environment()
    )


@pytest.mark.slow
async def test_the_example_bot_plays_the_computer_or_a_person(site):
    host = await site.sit(await site.open(("human", "human"), rules={"target": 61}))
    alone, guest, _ = await asyncio.gather(
        run_bot(site.url), run_bot(f"{site.url}/t/{host.table}"), host.play()
    )
    assert re.fullmatch(r"I (won|lost) \[.*121.*\]\n", alone.stdout)
    assert guest.stdout.endswith(f" {host.events[-1]['scores']}\n")


async def test_the_example_bot_is_refused_clearly_at_a_counting_table(site):
    ticket = await site.open(("human", "human"), rules={"counting": "muggins"})
    done = await run_bot(f"{site.url}/t/{ticket['table']}")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "counting" in done.stderr
