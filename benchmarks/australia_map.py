"""Check that Australia's board is fair and that all of it gets used.

It reads games that the arena has saved, one file for each number of players:

    grandtour arena australia --bots normal,normal,normal --games 300 --save three.jsonl
    python benchmarks/australia_map.py three.jsonl
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import grandtour
from grandtour.arena.figures import interval
from grandtour.core.match import Match
from grandtour.games.australia.board import BASES, REGIONS
from grandtour.games.australia.state import FACE_DOWN

MOST_WINS = 1.5
"""For one seat, as a multiple of its fair share."""


def read_games(path: Path) -> list[Match]:
    lines = path.read_text(encoding="utf-8").splitlines()
    games = [grandtour.load(json.loads(line)["link"]) for line in lines if line.strip()]
    if {game.game for game in games} != {"australia"} or len({g.rules for g in games}) > 1:
        raise ValueError("it must hold games of Australia from one run of the arena")
    return games


def seats_are_fair(games: Sequence[Match]) -> bool:
    players, ratios = games[0].rules.players, []
    print(f"{'Seat':<6}{'Wins':>6}{'95% interval':>14}{'× fair share':>14}{'Score':>7}")
    for seat in range(players):
        share = sum(1 / len(game.winners) for game in games if seat in game.winners) / len(games)
        score = sum(game.scores[seat] or 0 for game in games) / len(games)
        span = "{:.0%} to {:.0%}".format(*interval(share, len(games)))
        ratios.append(share * players)
        print(f"{seat + 1:<6}{share:>6.0%}{span:>14}{ratios[-1]:>14.2f}{score:>7.1f}")
    return max(ratios) <= MOST_WINS


def board_is_used(games: Sequence[Match]) -> bool:
    ends, used = [game.state for game in games], True
    print(f"{'Share of games':<24}{'Visited':>8}{'Nature':>8}{'Industry':>9}{'Either':>8}")
    for at, region in enumerate(REGIONS):
        visited = sum(end.values[at] != FACE_DOWN for end in ends) / len(ends)
        nature = sum(not end.nature >> at & 1 for end in ends) / len(ends)
        industry = sum(not end.industry >> at & 1 for end in ends) / len(ends)
        either = sum(not (end.nature & end.industry) >> at & 1 for end in ends) / len(ends)
        print(f"{region.name:<24}{visited:>8.0%}{nature:>8.0%}{industry:>9.0%}{either:>8.0%}")
        used &= either > 0
    manned: Counter[int] = Counter()
    for game in games:
        ever = 0
        for _, after in game.history():
            ever |= after.state.occupied
        manned.update(base for base in range(len(BASES)) if ever >> base & 1)
    rarest = min(range(len(BASES)), key=manned.__getitem__)
    print(f"The least used base is {BASES[rarest].name}: {manned[rarest] / len(games):.0%}.")
    return used and manned[rarest] > 0


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    passed = True
    for path in parser.parse_args(argv).files:
        try:
            games = read_games(path)
        except (OSError, ValueError, KeyError, TypeError, grandtour.GameError) as error:
            parser.error(f"cannot use {path}: {error}")
        print(f"{path}: {len(games)} games, {games[0].rules.players} players")
        fair, used = seats_are_fair(games), board_is_used(games)
        print(
            f"Seats: {'fair' if fair else 'UNFAIR'}. Board: {'all' if used else 'NOT ALL'} used.\n"
        )
        passed &= fair and used
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
