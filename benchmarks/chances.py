"""Whether `chances` comes true: python -m benchmarks.chances FILE...

The files are games of one kind that the arena or benchmarks.strength saved.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from scipy import optimize

import grandtour
from grandtour.bots.odds import shares
from grandtour.bots.playouts import wins
from grandtour.bots.review import moments_of
from grandtour.core.match import Match
from grandtour.core.rules import CHANCE


class Forecast(NamedTuple):
    chances: Sequence[float]
    wins: Sequence[float]
    scores: Sequence[float]
    progress: float


def saved_games(files: Sequence[Path]) -> list[Match]:
    lines = (json.loads(line) for file in files for line in file.read_text("utf-8").splitlines())
    games = (grandtour.load(line["link"]) for line in lines if "link" in line)
    return [game for game in games if game.to_move is None]


def forecasts(match: Match, count: int, rng: Random) -> Iterator[Forecast]:
    stops = [each for each in moments_of(match)[:-1] if each.to_move != CHANCE]
    for moment in rng.sample(stops, min(count, len(stops))):
        scores = [-999 if score is None else score for score in moment.scores]
        won = wins(match.rules, match.state)
        yield Forecast(grandtour.chances(moment), won, scores, moment.length / match.length)


def brier(chances: Sequence[Sequence[float]], found: Sequence[Forecast]) -> float:
    pairs = zip(chances, found, strict=True)
    return fmean(
        (n - won) ** 2 for each, one in pairs for n, won in zip(each, one.wins, strict=True)
    )


def by_scores_alone(found: Sequence[Forecast]) -> float:
    """It is fitted to these very games, and even knows how much of each is left."""

    def error(fit: Sequence[float]) -> float:
        spreads = (abs(fit[0] + fit[1] * (1 - each.progress)) + 0.01 for each in found)
        return brier([*map(shares, (each.scores for each in found), spreads)], found)

    return float(optimize.minimize(error, [2, 10], method="Nelder-Mead", tol=1e-3).fun)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--positions", type=int, default=20, help="from each game")
    args, rng = parser.parse_args(), Random(0)
    games = saved_games(args.files)
    found = [each for game in games for each in forecasts(game, args.positions, rng)]
    pairs = [pair for each in found for pair in zip(each.chances, each.wins, strict=True)]
    print(f"{len(games)} games, {len(found)} positions")
    for tenth in range(10):
        if band := [pair for pair in pairs if min(9, int(10 * pair[0])) == tenth]:
            said, won = map(fmean, zip(*band, strict=True))
            print(f"said {said:.1%}, won {won:.1%} ({100 * (won - said):+.1f}) of {len(band)}")
    constant = brier([[1 / len(each.wins)] * len(each.wins) for each in found], found)
    print(
        f"Brier score {brier([each.chances for each in found], found):.4f}; "
        f"a constant {constant:.4f}; the scores alone {by_scores_alone(found):.4f}"
    )


if __name__ == "__main__":
    main()
