"""A standard move's CPU, as a ratio to what it is at another commit.

    python -m benchmarks.load.compare COMMIT

The two servers play at the same time, so that a slow minute on the machine is slow for both.
"""

import argparse
import asyncio
import gc
import subprocess
import tempfile
from statistics import fmean, stdev

import uvloop

from benchmarks.load import servers
from benchmarks.load.cpu import move_us

PAIRS = 10  # of fresh servers, since one process can be a little quicker than its twin for life
ROUNDS = 3  # for each pair, after one to warm up
T_95 = 2.26  # Student's t, for ten samples


async def costs_us(other_source: str, is_ours_first: bool) -> list[float]:
    """Of this checkout, and of the other."""
    with (
        servers.scratch_database("sqlite") as our_url,
        servers.scratch_database("sqlite") as other_url,
        servers.fifteentwo(our_url) as ours,
        servers.fifteentwo(other_url, PYTHONPATH=other_source) as other,
    ):
        both = [ours, other] if is_ours_first else [other, ours]
        rounds = [await asyncio.gather(*map(move_us, both)) for _ in range(1 + ROUNDS)][1:]
    costs = [fmean(each) for each in zip(*rounds, strict=True)]
    return costs if is_ours_first else costs[::-1]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load.compare", description=__doc__)
    parser.add_argument("commit")
    commit = parser.parse_args().commit
    archive = subprocess.run(
        ["git", "archive", commit, "server", "client"], stdout=subprocess.PIPE, check=True
    )
    gc.disable()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        pairs = [uvloop.run(costs_us(f"{folder}/server", number % 2 == 0)) for number in range(PAIRS)]
    ratios = [ours / other for ours, other in pairs]
    ours, other = map(fmean, zip(*pairs, strict=True))
    margin = T_95 * stdev(ratios) / PAIRS**0.5
    print(f"CPU for a stored move: {ours:.0f} µs, and {other:.0f} µs at {commit}")
    print(f"{fmean(ratios):.3f} ± {margin:.3f} times (95% interval)")


if __name__ == "__main__":
    main()
