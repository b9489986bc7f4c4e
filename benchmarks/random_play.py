"""Moves a second in random play, against python-chess: python -m benchmarks.random_play

Every loop lists the legal moves, then plays one. Whole games are timed, with their set-up and
chance, and only the players' moves are counted. The games are timed in slices, in processor time,
with a game of python-chess after each. A figure compares the totals: a median would hide the few
games in which most of the time goes.

Each figure comes from a new process that plays no game twice, so caches start cold, and help only
with what different games have in common. Random players of Age of Steam go bankrupt early, so there
the loops list the moves, and then follow the games of a sensible player.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from random import Random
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

SLICES = 24
LONGEST = 400
"""Random play seldom ends a game of Niagara or of chess, so it stops after this many moves."""


class Plan(NamedTuple):
    """A game to play: at random, or else by a script of its moves, as values and as text."""

    game: str
    players: int
    options: Options
    seed: int
    script: list[tuple[Any, str]] | None = None


Tally = tuple[int, int]
"""How many moves were played, and how many listed."""

Loop = Callable[[Plan, Random], Tally]


def by_engine(plan: Plan, rng: Random) -> Tally:
    """`rules.moves` and `rules.apply_unchecked`, as a search uses them."""
    rules, script = rules_of(plan.game)(plan.players, plan.options), iter(plan.script or ())
    state, played, listed = rules.start(), 0, 0
    while (actor := rules.actor(state)) is not None and (plan.script or played < LONGEST):
        if actor == CHANCE:
            odds = rules.odds(state)
            (step,) = rng.choices(list(odds), list(odds.values()))
        else:
            moves = rules.moves(state)
            step, played, listed = rng.choice(moves), played + 1, listed + len(moves)
        state = rules.apply_unchecked(state, next(script)[0] if plan.script else step)
    return played, listed


def by_text(plan: Plan, rng: Random) -> Tally:
    """`match.moves()` and `match.play(text)`, which also reads and checks the move."""
    match = grandtour.new(plan.game, plan.players, plan.options, seed=plan.seed)
    script = (text for _, text in plan.script or () if text)
    played = listed = 0
    while match.to_move is not None and (plan.script or played < LONGEST):
        moves = match.moves()
        move, played, listed = rng.choice(moves), played + 1, listed + len(moves)
        match = match.play(next(script) if plan.script else move)
    return played, listed


def by_python_chess(rng: Random) -> int:
    """With no test for a draw, which would slow it."""
    board, played = chess.Board(), 0
    while played < LONGEST and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
        played += 1
    return played


def random_plans(game: str, options: Options, seeds: range) -> list[Plan]:
    tables = zip(seeds, cycle(about(game).players))
    return [Plan(game, players, options, seed) for seed, players in tables]


def sensible_plan(seed: int, players: int, map_name: str) -> Plan:
    match = sensible_match(map_name, players, seed)
    script = [
        (after.step, "" if before.to_move == CHANCE else match.rules.write(after.step))
        for before, after in match.history()
    ]
    return Plan("steam", players, {"map": map_name}, seed, script[::-1])


def sensible_plans(seeds: range) -> list[Plan]:
    """Any twelve in a row have each number of players on each map."""
    return list(map(sensible_plan, seeds, cycle(about("steam").players), cycle(MAP.values)))


def compare(loop: Loop, plans: Sequence[Plan], title: str, target: float) -> Figure:
    rules_of(plans[0].game)  # The import is not timed.
    rng, size = Random(0), len(plans) // SLICES
    rounds = []
    for first in range(0, len(plans), size):
        start = process_time()
        tallies = [loop(plan, rng) for plan in plans[first : first + size]]
        middle = process_time()
        chess_moves = by_python_chess(rng)
        seconds = middle - start, process_time() - middle
        rounds.append((*map(sum, zip(*tallies, strict=True)), chess_moves, *seconds))
    played, listed, chess_moves, seconds, chess_seconds = map(sum, zip(*rounds, strict=True))
    rate, chess_rate = played / seconds, chess_moves / chess_seconds
    return Figure(
        f"Random play: {title}",
        rate / chess_rate,
        "× python-chess",
        at_least=target,
        detail=f"{rate:,.0f} against {chess_rate:,.0f} moves a second, "
        f"with {listed / played:,.0f} legal moves a position",
    )


def measure() -> Iterator[Figure]:
    published = {"width": 8, "height": 8, "pieces": 12}
    # Each with its games in a slice, and its target.
    games: list[tuple[str, Callable[[range], list[Plan]], int, float]] = [
        ("Queensland", partial(random_plans, "queensland", {}), 100, 2),
        ("Queensland 8×8", partial(random_plans, "queensland", published), 5, 2),
        ("Niagara", partial(random_plans, "niagara", {}), 3, 2),
        ("Australia", partial(random_plans, "australia", {}), 4, 1),
        ("Age of Steam", sensible_plans, 1, 0.25),
    ]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for title, plans_for, size, target in games:
            plans = plans_for(range(SLICES * size))
            for way, loop in ("engine", by_engine), ("text API", by_text):
                yield fresh.submit(compare, loop, plans, f"{title}, {way}", target).result()


if __name__ == "__main__":
    print(HEADING, *(figure.row() for figure in measure()), sep="\n")
