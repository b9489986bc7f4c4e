"""What a review flags: python -m benchmarks.reviews FILE..., on games of benchmarks.strength.

First in hard's own decisions, and then among planted blunders. A blunder is a move that wins 10 to
20 points less often than hard's when the last release's players, who have no judge, play both
out with the same luck.
"""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

import grandtour
from benchmarks import release
from grandtour.bots.review import Decision, decision, moments_of
from grandtour.bots.strategy import Effort
from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.core.setup import LEVELS
from grandtour.games import strategy_of

SIEVES = (12, 0.04, 0.42), (48, 0.07, 0.26), (160, 0.1, 0.2)
"""After so many pairs of playouts, the least and the most loss that keep a move in."""
_TRIED = 6
"""Moves in one position, at random."""


def hards_decisions(files: Sequence[Path]) -> list[tuple[Match, Match, int]]:
    """Each before and after, with the steps to the end of its game."""
    found = []
    for line in (json.loads(n) for file in files for n in file.read_text("utf-8").splitlines()):
        moments = moments_of(match := grandtour.load(line["link"]))
        seat = line["number"] % match.rules.players
        found += [
            (each, moments[each.length + 1], match.length - each.length)
            for each in moments[:-1]
            if each.to_move == seat != CHANCE and match.rules.forced(each.state) is None
        ]
    return found


def is_flagged(before: Match, move: str, rng: Random) -> bool:
    rules = before.rules
    made = rules.check(before.state, rules.parse(move.lower()))
    found: Decision | None = decision(strategy_of(before.game)(rules), before, made, rng, Effort())
    return found is not None and found.loss > 0


def is_blunder(good: str, move: str, wins: Callable[[str, range], list[float]]) -> bool:
    if not any(wins(good, range(SIEVES[0][0]))):  # There is nothing to lose.
        return False
    losses: list[float] = []
    for pairs, least, most in SIEVES:
        seeds = range(len(losses), pairs)
        losses += map(float.__sub__, wins(good, seeds), wins(move, seeds))
        if not least <= fmean(losses) <= most:
            return False
    return True


def blunders(
    choices: Sequence[tuple[Match, str]], level: str, rng: Random
) -> Iterator[tuple[Match, str]]:
    """Playouts are dear, so it skips games that are as good as decided."""
    for before, good in choices:
        if not 0.25 < grandtour.chances(before)[before.to_move or 0] < 0.85:
            continue
        wins = cache(partial(release.played_out, level, before))
        others = [each for each in before.moves() if each != good]
        for move in rng.sample(others, min(_TRIED, len(others))):
            if is_blunder(good, move, wins):
                yield before, move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--own", type=int, default=500, metavar="N", help="decisions of hard's")
    parser.add_argument("--blunders", type=int, default=100, metavar="N")
    parser.add_argument("--last", type=int, default=60, metavar="N", help="steps to plant them in")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="of the playouts")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = Random(args.seed)
    every = [(a, a.rules.write(b.step), left) for a, b, left in hards_decisions(args.files)]
    rng.shuffle(every)
    own = [is_flagged(before, move, rng) for before, move, _ in every[: args.own]]
    print(f"Hard's own decisions: {sum(own)} of {len(own)} flagged", flush=True)
    late, flagged = [(before, move) for before, move, left in every if left <= args.last], 0
    planted = islice(blunders(late, args.level, Random(1)), args.blunders)
    for count, (before, move) in enumerate(planted, 1):
        flagged += is_flagged(before, move, rng)
        print(f"Planted blunders: {flagged} of {count} flagged; {move} in {before.link()}")


if __name__ == "__main__":
    main()
