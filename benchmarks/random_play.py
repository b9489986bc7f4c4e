"""Moves a second in random play, against python-chess: python -m benchmarks.random_play

Every loop lists the legal moves, then plays one. Whole games are timed, with their set-up and
chance, and only the players' moves are counted. A round times each loop and then python-chess, in
processor time, and a figure is the median of the rounds' ratios.

No game is played twice, so a cache helps only with what different games have in common. Random
players of Age of Steam go bankrupt early, so there the loops follow the games of a sensible player,
which another process has played.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, cycle, islice, product
from random import Random
from statistics import median
from time import process_time
from typing import Any, NamedTuple

import chess

import grandtour
from benchmarks.figure import HEADING, Figure
from grandtour.core.options import Options
from grandtour.core.rules import CHANCE
from grandtour.games import about, rules_of
from grandtour.games.steam.options import MAP
from tests.games.steam.sensible import sensible_match

ROUNDS = 5
SECONDS = 0.15
"""The least for which a loop is timed in a round."""
LONGEST = 400
"""Random play seldom ends a game of Niagara or of chess, so it stops after this many moves."""


class Plan(NamedTuple):
    """A game to play: at random, or else by a script of its moves, as values and as text."""

    game: str
    players: int
    options: Options
    seed: int
    script: list[tuple[Any, str]] | None = None


class Tally(NamedTuple):
    played: int
    listed: int


def by_engine(plan: Plan) -> Tally:
    """`rules.moves` and `rules.apply_unchecked`, as a search uses them."""
    rules, rng = rules_of(plan.game)(plan.players, plan.options), Random(plan.seed)
    script = iter(plan.script or ())
    state, played, listed = rules.start(), 0, 0
    while (actor := rules.actor(state)) is not None and (plan.script or played < LONGEST):
        if actor == CHANCE:
            odds = rules.odds(state)
            (step,) = rng.choices(list(odds), list(odds.values()))
        else:
            moves = rules.moves(state)
            step, played, listed = rng.choice(moves), played + 1, listed + len(moves)
        state = rules.apply_unchecked(state, next(script)[0] if plan.script else step)
    return Tally(played, listed)


def by_text(plan: Plan) -> Tally:
    """`match.moves()` and `match.play(text)`, which also reads and checks the move."""
    match, rng = grandtour.new(*plan[:3], seed=plan.seed), Random(plan.seed)
    script = (text for _, text in plan.script or () if text)
    played = listed = 0
    while match.to_move is not None and (plan.script or played < LONGEST):
        moves = match.moves()
        move, played, listed = rng.choice(moves), played + 1, listed + len(moves)
        match = match.play(next(script) if plan.script else move)
    return Tally(played, listed)


def by_python_chess(seed: int) -> Tally:
    """With no test for a draw, which would slow it."""
    board, rng = chess.Board(), Random(seed)
    played = listed = 0
    while played < LONGEST and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
        played, listed = played + 1, listed + len(moves)
    return Tally(played, listed)


def random_plans(game: str, options: Options) -> Iterator[Plan]:
    for seed, players in enumerate(cycle(about(game).players)):
        yield Plan(game, players, options, seed)


def sensible_plan(seed: int, setting: tuple[int, str]) -> Plan:
    players, map_name = setting
    match = sensible_match(map_name, players, seed)
    script = [
        (after.step, "" if before.to_move == CHANCE else match.rules.write(after.step))
        for before, after in match.history()
    ]
    return Plan("steam", players, {"map": map_name}, seed, script[::-1])


def sensible_plans(first_seed: int) -> list[Plan]:
    """A game on each map for each round, with the number of players changing from game to game."""
    settings = zip(cycle(about("steam").players), cycle(MAP.values))
    with ProcessPoolExecutor(1) as other_process:
        games = islice(settings, ROUNDS * len(MAP.values))
        return list(other_process.map(sensible_plan, count(first_seed), games))


def timed(play: Callable[[Any], Tally], games: Iterator[Any], how_many: int = 0) -> list[float]:
    """Moves a second, and legal moves a position: over so many games, or else for SECONDS."""
    tallies, start = [], process_time()
    while len(tallies) < how_many if how_many else process_time() - start < SECONDS:
        tallies.append(play(next(games)))
    seconds = process_time() - start
    played, listed = map(sum, zip(*tallies, strict=True))
    return [played / seconds, listed / played]


def measure() -> Iterator[Figure]:
    at_random = {
        ("Queensland", 2): random_plans("queensland", {}),
        ("Queensland 8×8", 2): random_plans("queensland", {"width": 8, "height": 8, "pieces": 12}),
        ("Niagara", 2): random_plans("niagara", {}),
        ("Australia", 1): random_plans("australia", {}),
    }
    ways = {"engine": by_engine, "text API": by_text}
    loops = {
        (title, way, target): partial(timed, ways[way], plans)
        for ((title, target), plans), way in product(at_random.items(), ways)
    }
    for number, (way, play) in enumerate(ways.items()):
        plans = iter(sensible_plans(1000 * number))
        loops["Age of Steam", way, 0.25] = partial(timed, play, plans, len(MAP.values))

    yardstick = partial(timed, by_python_chess, count())
    rounds = [[(loop(), yardstick()) for loop in loops.values()] for _ in range(ROUNDS)]
    for (title, way, target), pairs in zip(loops, zip(*rounds, strict=True), strict=True):
        rate, listed, chess_rate, _ = map(median, zip(*(a + b for a, b in pairs), strict=True))
        yield Figure(
            f"Random play: {title}, {way}",
            median(ours[0] / theirs[0] for ours, theirs in pairs),
            "× python-chess",
            at_least=target,
            detail=f"{rate:,.0f} against {chess_rate:,.0f} moves a second; "
            f"{listed:,.0f} legal moves a position",
        )


if __name__ == "__main__":
    print(HEADING, *(figure.row() for figure in measure()), sep="\n")
