"""Play seeded games with every invariant on. Any exception or dead end is a fault."""

import argparse
import sys
from collections.abc import Sequence

from grandtour import GAMES
from grandtour.arena.command import count
from tools.soak.game import play
from tools.soak.tally import Tally

_PROGRESS_EVERY = 250


def soak(game: str, seeds: range) -> Tally:
    tally = Tally()
    for done, seed in enumerate(seeds):
        if done and not done % _PROGRESS_EVERY:
            print(f"({game}, before seed {seed}: {tally})", file=sys.stderr, flush=True)
        played = play(game, seed)
        tally.add(played)
        if played.fault:
            print(f"{game}, seed {seed}, after step {played.match.length}:", played.fault, sep="\n")
    return tally


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m tools.soak", description=__doc__)
    parser.add_argument("--games", type=count, default=100, help="of each game")
    parser.add_argument("--first", type=int, default=0, help="the seed of the first game")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--record", action="store_true", help="print the first game's record only")
    args = parser.parse_args(argv)
    seeds, failed = range(args.first, args.first + args.games), False
    if args.record:
        print(play(args.game[0], args.first).match.record(), end="")
        return 0
    for game in args.game:
        tally = soak(game, seeds)
        heading = f"{game}, seeds {seeds[0]} to {seeds[-1]}: {tally}"
        print(heading, *tally.spread(), sep="\n  ", flush=True)
        failed |= bool(tally.counts["faults"])
    return int(failed)
