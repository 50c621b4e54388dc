"""The first release's own source, taken from the repository's history, to run beside today's."""

import subprocess
from pathlib import Path

import pytest

from tests.support.servers import FIFTEENTWO, ServerProcess

COMMIT = "c5c29c1"
ROOT = Path(__file__).parents[2]


def unpack_release(folder):
    """Puts its `server`, `client` and `examples` in the folder."""
    archive = subprocess.run(
        ["git", "archive", COMMIT, "server", "client", "examples"], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip(f"this checkout's history does not reach the release, {COMMIT}")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def released_server(folder, **settings):
    """A ServerProcess. It runs on today's libraries."""
    source = unpack_release(folder) / "server"
    return ServerProcess(folder, FIFTEENTWO, PYTHONPATH=str(source), **settings)
