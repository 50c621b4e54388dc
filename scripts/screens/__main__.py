"""Captures every screen, to be looked at after a change: python -m scripts.screens FOLDER"""

import asyncio
from argparse import ArgumentParser
from pathlib import Path

from tests.support.browsing import chromium, scratch_server

from .camera import Camera
from .learning import LearningTour
from .playing import PlayingTour

SIZES = ["360x640", "640x360", "820x1180", "1280x800", "1920x1080"]


async def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    options = parser.parse_args()
    async with scratch_server() as server, chromium() as browser:
        for size in options.sizes:
            camera = Camera(browser, server, size, options.lang, options.folder)
            await PlayingTour(camera).take()
            await LearningTour(camera).take()


if __name__ == "__main__":
    asyncio.run(main())
