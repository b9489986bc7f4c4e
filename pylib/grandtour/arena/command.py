"""The `arena` command."""

import argparse
import json
import os
import sys
from pathlib import Path

from grandtour.api import bot
from grandtour.arena import ledger
from grandtour.arena.contest import Contest, Entrant, Result
from grandtour.arena.figures import figures, report
from grandtour.core.rules import AnyRules

_BAR = 30


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bots",
        required=True,
        type=lambda text: [level.strip() for level in text.split(",")],
        metavar="LEVELS",
        help="random, easy, normal or hard for each player: hard,easy,easy",
    )
    parser.add_argument("--games", type=count, default=100, metavar="N", help="default: 100")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--work", type=float, default=1.0, metavar="X", help="hard's search; the page's is 1"
    )
    parser.add_argument(
        "--jobs", type=count, default=os.cpu_count() or 1, metavar="N", help="default: every core"
    )
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="keep the games in this file, and resume from it"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(rules: AnyRules, args: argparse.Namespace) -> int:
    entrants = [Entrant(bot(level, work=args.work).level) for level in args.bots]
    contest = Contest(rules, entrants, args.seed, args.work)
    kept = ledger.resume(args.save, contest) if args.save else []
    results = [result for result in kept if result.number < args.games]
    missing = sorted(set(range(args.games)) - {result.number for result in results})
    try:
        _show_progress(results, args.games)
        for result in contest.play_all(missing, args.jobs):
            if args.save:
                ledger.append(args.save, contest, result)
            results.append(result)
            _show_progress(results, args.games)
    except (KeyboardInterrupt, OSError) as error:
        failed = isinstance(error, OSError)
        cause = f"grandtour: {error} " if failed else ""
        advice = "Run it again to resume." if args.save else "With --save, it could be resumed."
        print(f"\n{cause}Stopped after {len(results)} games. {advice}", file=sys.stderr)
        return 1 if failed else 130
    found = figures(contest, results)
    print(json.dumps(found, indent=2) if args.json else report(found))
    return 0


def _show_progress(results: list[Result], games: int) -> None:
    done = len(results)
    bar = f"[{'#' * (_BAR * done // games):{_BAR}}] {done} of {games} games"
    if sys.stderr.isatty():
        print(f"\r{bar}", end="\n" if done == games else "", file=sys.stderr, flush=True)
    elif done and done * 4 // games > (done - 1) * 4 // games:
        print(bar, file=sys.stderr, flush=True)  # A log gets a line for each quarter.
