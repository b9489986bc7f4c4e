"""Feed the parsers bad input. Each input must give the right game or a GameError, within limits."""

import argparse
import sys
from collections.abc import Sequence

from grandtour import GAMES
from grandtour.arena.command import count
from tools.fuzz import harness, targets
from tools.limits import Limits, most_resident

_BATCH = 5000


def fuzz(
    target: str, game: str, numbers: range, seed: int, steps: int, limits: Limits
) -> harness.Report:
    report = harness.Report()
    for at in range(0, len(numbers), _BATCH):
        if at:
            print(f"({game} {target} so far: {report})", file=sys.stderr, flush=True)
        batch = numbers[at : at + _BATCH]
        harness.run(
            ((n, targets.case(target, game, n, seed, steps)) for n in batch), limits, report
        )
    return report


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m tools.fuzz", description=__doc__)
    parser.add_argument("--inputs", type=count, default=1000, help="for each target and game")
    parser.add_argument("--first", type=int, default=0, help="the number of the first input")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--target", nargs="+", choices=targets.TARGETS, default=targets.USUAL)
    parser.add_argument("--steps", type=count, default=600, help="the longest game to start from")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    numbers, failed = range(args.first, args.first + args.inputs), False
    for game in args.game:
        for target in (target for target in args.target if targets.applies(target, game)):
            report = fuzz(target, game, numbers, args.seed, args.steps, Limits())
            print(f"{game} {target}: {report}", *report.faults[:5], sep="\n  ", flush=True)
            failed |= bool(report.faults)
    if resident := most_resident():
        print(f"The whole process held at most {resident / 1e6:.0f} MB.")
    return int(failed)
