"""Every measure of speed and memory in one run, as a Markdown table: python build.py bench."""

import argparse
import os
import platform
import sys

from benchmarks import board_share, clicks, links, memory, random_play, rooms, start, taps
from benchmarks.figure import HEADING

SUITES = {
    "start": start.measure,
    "clicks": clicks.measure,
    "phone": clicks.measure_phone,
    "replay": clicks.measure_replay,
    "taps": taps.measure,
    "board": board_share.measure,
    "links": links.measure,
    "play": random_play.measure,
    "rooms": rooms.measure,
    "crowd": rooms.measure_crowd,
    "memory": memory.measure,
}


def main() -> int:
    parser = argparse.ArgumentParser("build.py bench", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"only: {', '.join(SUITES)}")
    names = parser.parse_args().suites or list(SUITES)
    if unknown := [name for name in names if name not in SUITES]:
        parser.error(f"{unknown[0]!r} is not one of {', '.join(SUITES)}")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}\n")
    print(HEADING, flush=True)
    missed = 0
    for name in names:
        for figure in SUITES[name]():
            print(figure.row(), flush=True)
            missed += figure.missed
    print(f"\nTargets missed: {missed}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
