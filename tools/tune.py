"""Tune a game's weights by self-play of normal bots: python -m tools.tune GAME.

The method is SPSA. Each trial nudges every weight up for some seats and down for the others,
and moves the weights towards the side that did better. Confirm the result in the arena.
"""

import argparse
import os
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean

from grandtour.arena.command import count
from grandtour.arena.contest import Contest, Entrant, Result
from grandtour.cli import add_game_arguments, rules_from
from grandtour.core.errors import GameError
from grandtour.core.rules import AnyRules
from grandtour.games import strategy_of

NUDGE = 0.25
"""As a share of each weight's first size."""


def lead(result: Result) -> float:
    """How far the even entrants beat the odd ones, from -1 to 1. Places say more than wins."""
    standings = [
        (win, score is not None, score or 0)
        for win, score in zip(result.wins, result.scores, strict=True)
    ]
    return fmean((a > b) - (a < b) for a in standings[::2] for b in standings[1::2])


def tune(
    rules: AnyRules, names: Sequence[str], trials: int, rate: float, seed: int, jobs: int
) -> Mapping[str, float]:
    weights = dict(strategy_of(rules.about.name).tuned)
    sizes = {name: NUDGE * (abs(weights[name]) or 1) for name in names}
    rng = Random(seed)
    for trial in range(trials):
        nudges = {name: rng.choice((-size, size)) for name, size in sizes.items()}
        sides = [
            Entrant("normal", {name: weights[name] + sign * by for name, by in nudges.items()})
            for sign in (1, -1)
        ]
        entrants = [sides[n % 2] for n in range(rules.players)]
        contest = Contest(rules, entrants, rng.getrandbits(32))
        gain = fmean(map(lead, contest.play_all(range(rules.players), jobs)))
        for name, by in nudges.items():
            weights[name] += by * gain * rate * (1 - trial / trials)
    return weights


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_game_arguments(parser)
    parser.add_argument("--players", type=int, metavar="N")
    parser.add_argument("--trials", type=count, default=200, help="each is a game a seat")
    parser.add_argument("--rate", type=float, default=0.3, help="the first step, in nudges")
    parser.add_argument("--only", nargs="+", metavar="WEIGHT", help="leave the others alone")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=count, default=os.cpu_count() or 1)
    args = parser.parse_args(argv)
    try:
        rules = rules_from(args, args.players)
    except GameError as error:
        parser.error(str(error))
    known = list(strategy_of(args.game).tuned)
    if not known or set(args.only or ()) - set(known):
        parser.error(f"the weights of {args.game} are: {', '.join(known) or 'none'}")
    weights = tune(rules, args.only or known, args.trials, args.rate, args.seed, args.jobs)
    for name, weight in weights.items():
        print(f'"{name}": {weight:.3g},')


if __name__ == "__main__":
    main()
