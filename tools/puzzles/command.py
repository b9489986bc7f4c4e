"""The command. Addresses name puzzles by number, so it only ever adds to a game's file."""

import argparse
import sys
from collections.abc import Sequence
from itertools import count as counting
from pathlib import Path

from tqdm import tqdm

import grandtour
from grandtour.arena.command import count
from grandtour.bots.puzzles import read_puzzles
from grandtour.ui.assets import PUZZLES
from tools import puzzles
from tools.puzzles.mining import Found, puzzles_in_game
from tools.puzzles.sources import SOURCES

_HEAD = "# Turns | target | answer | position. Only ever add lines: see docs/puzzles.md.\n"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=puzzles.__doc__)
    parser.add_argument("game", choices=SOURCES)
    parser.add_argument("--count", type=count, default=100, metavar="N", help="how many to add")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of the first game")
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: the game's own")
    args = parser.parse_args(argv)
    out = args.out or Path(grandtour.__file__).parent / "games" / args.game / PUZZLES
    try:
        text = out.read_text("utf-8") if out.exists() else _HEAD
        known = {puzzle.link for puzzle in read_puzzles(text)}
        found = _mined(args.game, args.count, args.seed, known)
        out.write_text(text + "".join(f"{each.puzzle}\n" for each in sorted(found)), "utf-8")
    except (OSError, ValueError) as error:
        print(f"error: {out}: {error}", file=sys.stderr)
        return 1
    print(f"{out} now has {len(known) + len(found)} puzzles, which ABOUT.puzzles must say too.")
    return 0


def _mined(game: str, wanted: int, first_seed: int, known: set[str]) -> list[Found]:
    """No two have the same answer, since those would feel alike."""
    found: dict[object, Found] = {}
    with tqdm(desc=game, total=wanted, unit="puzzle") as bar:
        for seed in counting(first_seed):
            for each in puzzles_in_game(game, seed):
                if each.puzzle.link not in known and len(found) < wanted:
                    found.setdefault(each.puzzle.answer, each)
            bar.update(len(found) - bar.n)
            if len(found) == wanted:
                break
    return [*found.values()]
