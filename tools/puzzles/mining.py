"""From one seeded game of self-play to the puzzles in it."""

from contextlib import suppress
from math import log2
from random import Random
from typing import Any, NamedTuple

import grandtour
from grandtour.bots.puzzles import AnyChallenge, Puzzle, Solver, TooLargeError
from grandtour.core.match import Match
from grandtour.games import challenge_of
from tools.puzzles.sources import SOURCES

MOST_POSITIONS = 12_000
"""To prove a puzzle and judge each first move. The page must do a part of that while one waits."""
_GREEDY_TRIES = 8
_LEAST_DIFFICULTY = 2.5
_MOST_RIGHT = 0.4
"""The share of first moves."""
_TRIED_IN_A_GAME = 24


class Found(NamedTuple):
    difficulty: float
    """In bits: how unlikely the answer is to be found by choosing at random."""
    puzzle: Puzzle


def _greed_succeeds(solver: Solver, target: int, rng: Random) -> bool:
    """Whether it is enough to make the move that gains most at once, each time."""
    challenge, state = solver.challenge, solver.challenge.start
    while not challenge.is_over(state):
        after = [challenge.after(state, move) for move in challenge.moves(state)]
        state = max(after, key=lambda each: challenge.achieved(each) + rng.random())
        if not solver.reaches(state, target):
            return False
        state = _after_reply(challenge, state, solver.respond(state, target).steps)
    return True


def _after_reply(challenge: AnyChallenge, state: Any, steps: list[tuple[Any, Any]]) -> Any:
    return challenge.after(*steps[-1]) if steps else state


def _solved(solver: Solver, target: int) -> tuple[float, list[str]]:
    """The difficulty, and the answer."""
    challenge, state = solver.challenge, solver.challenge.start
    difficulty, answer = 0.0, []
    while not challenge.is_over(state):
        right = [*solver.right_moves(state, target)]
        difficulty += log2(len([*challenge.moves(state)]) / len(right))
        answer.append(challenge.rules.write(right[0]))
        state = challenge.after(state, right[0])
        state = _after_reply(challenge, state, solver.respond(state, target).steps)
    return difficulty, answer


def puzzle_at(moment: Match, turns: int, rng: Random) -> Found | None:
    """None if there is none, or if it is obvious or too long to prove."""
    source = SOURCES[moment.game]
    solver = Solver(challenge_of(moment.game)(moment.rules, moment.state, turns), MOST_POSITIONS)
    with suppress(TooLargeError):
        target = solver.most(moment.state, source.aim or 999)
        if target < source.least:
            return None
        right = [*solver.right_moves(moment.state, target)]
        if len(right) > _MOST_RIGHT * len([*solver.challenge.moves(moment.state)]):
            return None
        if source.idle in map(moment.rules.write, right):
            return None
        if sum(_greed_succeeds(solver, target, rng) for _ in range(_GREEDY_TRIES)) > 1:
            return None
        difficulty, answer = _solved(solver, target)
        if difficulty >= _LEAST_DIFFICULTY:
            return Found(difficulty, Puzzle(moment.link(), turns, target, tuple(answer)))
    return None


def puzzles_in_game(game: str, seed: int) -> list[Found]:
    source, rng = SOURCES[game], Random(seed)
    players, options = source.setups[seed % len(source.setups)]
    match = grandtour.new(game, players, options, seed=seed)
    player = grandtour.bot(rng.choice(source.levels), seed)
    candidates = []
    while match.to_move is not None:
        if turns := source.turns(match.rules, match.state):
            candidates.append((match, turns))
        match = match.play(player.choose(match))
    rng.shuffle(candidates)
    found: dict[int, Found] = {}
    for moment, turns in candidates[:_TRIED_IN_A_GAME]:
        # Positions that are a move or two apart would make much the same puzzle.
        near = any(abs(moment.length - length) < 8 for length in found)
        if len(found) < source.from_a_game and not near and (one := puzzle_at(moment, turns, rng)):
            found[moment.length] = one
    return [*found.values()]
