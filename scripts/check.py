"""Installs what the checks need, and runs them all. Other arguments go to pytest."""

import json
import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import postgres
from toolbox import ROOT, TOOLS, apt_install, find_program, install_python_packages, succeeds

Command = list[str | Path]

NODE_TOOLS = ROOT / "scripts" / "lint"
NODE_CHECKS = {"biome": "biome", "tsc": "tsc", "oldest browsers": "compat", "node --test": "test"}
DEBIAN_BROWSERS = ("chromium-headless-shell", "chromium")
BROWSERS = (*DEBIAN_BROWSERS, "chromium-browser", "google-chrome")
# For tests/thorough: each program, and the Debian packages that bring it.
THOROUGH_PROGRAMS = {
    "firefox-esr": ["firefox-esr"],
    "WebKitWebDriver": ["webkit2gtk-driver"],
    "xvfb-run": ["xvfb", "xauth"],
    "nginx": ["nginx-light"],
    "caddy": ["caddy"],
    "pgbouncer": ["pgbouncer"],
}
COVERAGE_FILE = TOOLS / "coverage.json"
# SlipCover hardly slows the tests, where coverage.py on Python 3.11 nearly doubles their time.
WITH_COVERAGE = (
    "-Wignore:Unable to activate pytest",
    "-m",
    "slipcover",
    "--branch",
    "--source=server",
    "--json",
    f"--out={COVERAGE_FILE}",
)
LEAST_COVERAGE = 0.9
SLOW_FOLDERS = ("browser", "cli", "deploy")
PYTEST_WORKERS = 3  # on two cores, since a test often waits for another process


def main() -> int:
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    quick_help = "leave out coverage, and the tests that need a browser, PostgreSQL or many processes"
    thorough_help = "add Chromium's rarer cases, Firefox, WebKit, nginx, Caddy and PgBouncer"
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true", help=quick_help)
    extent.add_argument("--thorough", action="store_true", help=thorough_help)
    options, for_pytest = parser.parse_known_args()
    started = time.monotonic()
    # The tests start Python many times, and each would otherwise compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

    with ThreadPoolExecutor() as background:
        npm = shutil.which("npm") or (apt_install("nodejs", "npm") and shutil.which("npm"))
        node_packages = background.submit(lambda: npm and install_node_packages(npm))
        system_packages = background.submit(
            lambda: (True, True) if options.quick else install_system_packages()
        )
        programs = install_python_packages(for_development=True)

        missing = []
        checks: dict[str, Command] = {
            "ruff": [programs / "ruff", "check"],
            "ruff format": [programs / "ruff", "format", "--check"],
            "mypy": [programs / "mypy"],
        }
        if npm and node_packages.result():
            for name, script in NODE_CHECKS.items():
                checks[name] = [npm, "--prefix", NODE_TOOLS, "--silent", "run", script]
        else:
            missing.append("Node's packages, so the client's linter, types and own tests did not run")
        beside_pytest = background.submit(run_quietly, checks)

        has_chromium, has_postgres = system_packages.result()
        if not (has_chromium or succeeds(programs / "playwright", "install", "chromium")):
            missing.append("Chromium, so the browser tests did not run")
        if not has_postgres:
            missing.append("PostgreSQL, so its tests did not run")
        if options.thorough:
            missing += [f"{name}, so its tests did not run" for name in install_thorough_programs()]
        print("\n── pytest", flush=True)
        failed = run_pytest(programs / "python", for_pytest, options)

    for name, done in beside_pytest.result().items():
        print(f"── {name}: {'FAILED' if done.returncode else 'passed'}")
        if done.returncode:
            print(done.stdout)
            failed.append(name)
    for part in missing:
        print(f"SKIPPED: could not install {part}.")
    verdict = f"FAILED: {', '.join(failed)}" if failed else "Passed"
    print(f"{verdict}, in {time.monotonic() - started:.0f} s")
    return int(bool(failed or (missing and os.environ.get("CI") == "true")))


def run_pytest(python: Path, arguments: list[str], options: Namespace) -> list[str]:
    """Returns what failed. Coverage is measured only when no tests are singled out."""
    pytest = ["-m", "pytest", f"--numprocesses={PYTEST_WORKERS}", "--dist=worksteal"]
    if options.thorough:
        pytest.append("--override-ini=norecursedirs=.*")
    if options.quick:
        pytest += [*(f"--ignore=tests/{folder}" for folder in SLOW_FOLDERS), "-m", "not slow"]
    if options.quick or arguments:
        return [] if succeeds(python, *pytest, *arguments) else ["pytest"]
    if not options.thorough:
        pytest += ["-m", "not thorough"]
    TOOLS.mkdir(exist_ok=True)
    COVERAGE_FILE.unlink(missing_ok=True)
    if not succeeds(python, *WITH_COVERAGE, *pytest):
        return ["pytest"]
    return [] if report_coverage() >= LEAST_COVERAGE else ["coverage"]


def report_coverage() -> float:
    """Returns the share of the server's branches that were taken, in the tests' own processes."""
    report = json.loads(COVERAGE_FILE.read_text("utf-8"))
    summary = report["summary"]
    taken, branches = summary["covered_branches"], summary["covered_branches"] + summary["missing_branches"]
    lines = summary["covered_lines"] / (summary["covered_lines"] + summary["missing_lines"])
    print(f"── coverage: {taken / branches:.1%} of {branches:,} branches, and {lines:.1%} of lines")
    missed = Counter({name: len(file["missing_branches"]) for name, file in report["files"].items()})
    for name, count in missed.most_common(5):
        print(f"   {count:3} branches not taken in {name}")
    return float(taken / branches)


def run_quietly(checks: dict[str, Command]) -> dict[str, subprocess.CompletedProcess[str]]:
    return {
        name: subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        for name, command in checks.items()
    }


def install_node_packages(npm: str) -> bool:
    installed, wanted = NODE_TOOLS / "node_modules" / ".package-lock.json", NODE_TOOLS / "package-lock.json"
    if installed.exists() and installed.stat().st_mtime > wanted.stat().st_mtime:
        return True
    return succeeds(npm, "ci", "--silent", "--no-audit", "--no-fund", cwd=NODE_TOOLS)


def install_system_packages() -> tuple[bool, bool]:
    """Whether there is Chromium, and PostgreSQL. One follows the other, as a package manager needs."""
    has_chromium = any(map(shutil.which, BROWSERS)) or any(
        apt_install(package, "fonts-dejavu-core", "fonts-liberation") for package in DEBIAN_BROWSERS
    )
    return has_chromium, postgres.find_or_install() is not None


def install_thorough_programs() -> list[str]:
    """Returns those that are still missing."""
    if absent := [name for name in THOROUGH_PROGRAMS if not find_program(name)]:
        apt_install(*(package for name in absent for package in THOROUGH_PROGRAMS[name]))
    return [name for name in absent if not find_program(name)]


if __name__ == "__main__":
    sys.exit(main())
