"""One of today's players against the last release's: python -m benchmarks.strength GAME.

Seats rotate, and a shared win counts as a part of one.
"""

import argparse
import json
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

import grandtour
from benchmarks import release
from grandtour.arena.command import count
from grandtour.arena.figures import interval
from grandtour.cli import add_game_arguments, rules_from
from grandtour.core.limits import MAX_STEPS
from grandtour.core.match import Match, generator
from grandtour.core.rules import AnyRules
from grandtour.core.setup import LEVELS


class Result(NamedTuple):
    number: int
    win: float
    lead: float
    """Over the rivals' mean score. A seat that is out counts as 0."""
    seconds: float
    turns: int
    link: str


class Trial(NamedTuple):
    rules: AnyRules
    level: str
    work: float
    against: str
    today: float | None
    """The rivals' work, if they are today's too."""
    seed: int

    def play(self, number: int) -> Result:
        seat = number % self.rules.players
        seed = generator(self.seed, f"strength {number}").getrandbits(32)
        match, own = Match.begin(self.rules, seed=seed), grandtour.bot(self.level, seed, self.work)
        rivals: grandtour.Bot | release.Released = release.Released(self.against, seed)
        if self.today:
            rivals = grandtour.bot(self.against, seed, self.today)
        seconds, turns, previous = 0.0, 0, None
        while match.to_move is not None and match.length < MAX_STEPS:
            if (forced := self.rules.forced(match.state)) is not None:
                match = match.take(forced).draw_chance()
                continue
            start, mover = process_time(), match.to_move
            move = (own if mover == seat else rivals).choose(match)
            seconds += (process_time() - start) * (mover == seat)
            turns, previous = turns + (mover == seat != previous), mover
            match = match.play(move)
        scores = [score or 0 for score in match.scores]
        win = 1 / len(match.winners) if seat in match.winners else 0
        return Result(number, win, scores.pop(seat) - fmean(scores), seconds, turns, match.link())


def report(results: list[Result], players: int) -> str:
    share, leads = fmean(each.win for each in results), [each.lead for each in results]
    seconds = sum(each.seconds for each in results) / sum(each.turns for each in results)
    low, high = interval(share, len(results))
    return (
        f"wins {share:.1%} ({low:.1%} to {high:.1%}) of {len(results)} games, "
        f"where {1 / players:.1%} is fair; leads by {fmean(leads):+.1f} "
        f"± {1.96 * stdev([*leads, fmean(leads)]) / len(leads) ** 0.5:.1f}; "
        f"{seconds:.3f} s a turn"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_game_arguments(parser)
    parser.add_argument("--players", type=int, metavar="N")
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--work", type=float, default=1, metavar="X")
    parser.add_argument("--against", choices=LEVELS, default="hard")
    parser.add_argument("--today", type=float, metavar="X", help="today's rivals, with this work")
    parser.add_argument("--games", type=count, default=204, metavar="N")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=count, default=os.cpu_count() or 1)
    parser.add_argument("--save", type=Path, metavar="FILE", help="add a line for each game")
    args = parser.parse_args()
    rules = rules_from(args, args.players)
    trial, results = Trial(rules, args.level, args.work, args.against, args.today, args.seed), []
    release.install()
    with ProcessPoolExecutor(args.jobs) as pool, (args.save or Path(os.devnull)).open("a") as file:
        for result in pool.map(trial.play, range(args.games)):
            results.append(result)
            print(json.dumps(result._asdict()), file=file, flush=True)
    print(f"{args.level} {report(results, rules.players)}")


if __name__ == "__main__":
    main()
