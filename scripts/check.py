"""Installs what the checks need, and runs them all. Other arguments go to pytest."""

import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import postgres
from toolbox import ROOT, apt_install, install_python_packages, succeeds

Command = list[str | Path]

NODE_TOOLS = ROOT / "scripts" / "lint"
DEBIAN_BROWSERS = ("chromium-headless-shell", "chromium")
BROWSERS = (*DEBIAN_BROWSERS, "chromium-browser", "google-chrome")
PYTEST_WORKERS = 3  # on two cores, since a test often waits for another process


def main() -> int:
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    quick_help = "leave out coverage, the browser, PostgreSQL, and the tests that are marked slow"
    parser.add_argument("--quick", action="store_true", help=quick_help)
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
            for name, script in {"biome": "biome", "tsc": "tsc", "node --test": "test"}.items():
                checks[name] = [npm, "--prefix", NODE_TOOLS, "--silent", "run", script]
        else:
            missing.append("Node's packages, so the client's linter, types and own tests did not run")
        beside_pytest = background.submit(run_quietly, checks)

        has_chromium, has_postgres = system_packages.result()
        if not (has_chromium or succeeds(programs / "playwright", "install", "chromium")):
            missing.append("Chromium, so the browser tests did not run")
        if not has_postgres:
            missing.append("PostgreSQL, so its tests did not run")
        print("\n── pytest", flush=True)
        failed = (
            [] if succeeds(programs / "pytest", *pytest_options(options.quick, for_pytest)) else ["pytest"]
        )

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


def pytest_options(is_quick: bool, given: list[str]) -> list[str]:
    options = [f"--numprocesses={PYTEST_WORKERS}", "--dist=worksteal", *given]
    if is_quick:
        return ["--ignore=tests/browser", "-m", "not slow", *options]
    return options if given else ["--cov", *options]  # Part of the suite could not reach the floor.


def run_quietly(checks: dict[str, Command]) -> dict[str, subprocess.CompletedProcess[str]]:
    return {
        name: subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        for name, command in checks.items()
    }


def install_node_packages(npm: str) -> bool:
    return succeeds(npm, "ci", "--silent", "--no-audit", "--no-fund", cwd=NODE_TOOLS)


def install_system_packages() -> tuple[bool, bool]:
    """Whether there is Chromium, and PostgreSQL. One follows the other, as a package manager needs."""
    has_chromium = any(map(shutil.which, BROWSERS)) or any(
        apt_install(package, "fonts-dejavu-core", "fonts-liberation") for package in DEBIAN_BROWSERS
    )
    return has_chromium, postgres.find_or_install() is not None


if __name__ == "__main__":
    sys.exit(main())
