"""Puzzles: a goal that one seat can reach for certain, and the exhaustive search that proves it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from math import inf
from typing import Any, Generic, NamedTuple

from grandtour.core.rules import CHANCE, M, R, Rules, S


class Puzzle(NamedTuple):
    """A line of a game's puzzles.txt. Its number is its place there, from 1, and never changes."""

    link: str
    turns: int
    """The solver's, where a game's puzzles differ in that."""
    target: int
    answer: tuple[str, ...]
    """The solver's moves, if the others and chance reply as `Solver.respond` does."""

    def __str__(self) -> str:
        return " | ".join([str(self.turns), str(self.target), "; ".join(self.answer), self.link])


def read_puzzles(text: str) -> list[Puzzle]:
    lines = (line.split(" | ") for line in text.splitlines() if line and line[0] != "#")
    return [
        Puzzle(link, int(turns), int(target), tuple(answer.split("; ")))
        for turns, target, answer, link in lines
    ]


class Challenge(ABC, Generic[R, S, M]):
    """What a game's puzzles ask of the seat that is to move at `start`: to make a number large."""

    def __init__(self, rules: R, start: S, turns: int = 1) -> None:
        self.rules, self.start, self.turns = rules, start, turns
        seat = rules.actor(start)
        assert seat is not None
        self.seat: int = seat

    @abstractmethod
    def goal(self, target: int) -> str:
        """One sentence, to the solver."""

    @abstractmethod
    def shortfall(self, most: int) -> str:
        """A sentence on the most that the solver can still be sure of."""

    @abstractmethod
    def achieved(self, state: S) -> int:
        """The number so far."""

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    def proven(self, state: S) -> int | None:
        """The number under best play, where the game has a quicker exhaustive way to it."""
        return None

    def prompt(self, state: S) -> str:
        """What the solver is to do, where the game's own prompt would promise too much."""
        return ""

    def refusal(self, state: S, move: M) -> str:
        """Why the puzzle does not allow this legal move, if it does not."""
        return ""

    def moves(self, state: S) -> Iterable[M]:
        """The solver's. One may be left out only if another is certain to be as good."""
        rules: Rules[S, M] = self.rules
        return rules.moves(state)

    def replies(self, state: S) -> Iterable[tuple[S, M]]:
        """All that a rival or chance may do, each with the position to suppose before it."""
        rules: Rules[S, M] = self.rules
        steps = rules.odds(state) if rules.actor(state) == CHANCE else rules.moves(state)
        return ((state, step) for step in steps)

    def after(self, state: S, step: M) -> S:
        rules: Rules[S, M] = self.rules
        return rules.apply_unchecked(state, step)


AnyChallenge = Challenge[Any, Any, Any]


class Response(NamedTuple):
    """To a move of the solver's."""

    most: int
    """That the solver can still be sure of, up to the target."""
    steps: list[tuple[Any, Any]]
    """Until the solver has a choice again, each with the position before it."""
    right: Any
    """A move that then keeps the target in reach, if there is one."""


class TooLargeError(Exception):
    """The search has met more positions than it was allowed."""


class Solver:
    """Alpha-beta to the puzzle's end. Rivals and chance do whatever is worst for the solver."""

    def __init__(self, challenge: AnyChallenge, most_positions: float = inf) -> None:
        self.challenge, self.most_positions = challenge, most_positions
        self.positions = 0
        self._bounds: dict[Any, tuple[float, float]] = {}

    def chooses(self, state: Any) -> bool:
        """Whether the solver is to move."""
        return bool(self.challenge.rules.actor(state) == self.challenge.seat)

    def _next(self, state: Any) -> Iterator[Any]:
        challenge = self.challenge
        if self.chooses(state):
            return (challenge.after(state, move) for move in challenge.moves(state))
        return (challenge.after(*reply) for reply in challenge.replies(state))

    def _value(self, state: Any, alpha: float, beta: float) -> float:
        challenge = self.challenge
        self.positions += 1
        if self.positions > self.most_positions:
            raise TooLargeError
        if challenge.is_over(state):
            return challenge.achieved(state)
        low, high = self._bounds.get(state, (-inf, inf))
        if low >= beta or high <= alpha or low == high:
            return low if low >= beta else high
        if (value := challenge.proven(state)) is not None:
            return value
        found = self._search(state, alpha, beta)
        self._bounds[state] = found if found > alpha else low, found if found < beta else high
        return found

    def _search(self, state: Any, alpha: float, beta: float) -> float:
        own = self.chooses(state)
        found = -inf if own else inf
        for after in self._next(state):
            if own:
                found = max(found, self._value(after, max(alpha, found), beta))
            else:
                found = min(found, self._value(after, alpha, min(beta, found)))
            if found >= beta if own else found <= alpha:
                break
        return found

    def most(self, state: Any, ceiling: float = inf) -> int:
        """That the solver can be sure of; `ceiling` if it is no less."""
        return int(min(ceiling, self._value(state, -inf, ceiling)))

    def reaches(self, state: Any, target: int) -> bool:
        return self._value(state, target - 1, target) >= target

    def right_moves(self, state: Any, target: int) -> Iterator[Any]:
        challenge = self.challenge
        return (
            m for m in challenge.moves(state) if self.reaches(challenge.after(state, m), target)
        )

    def respond(self, state: Any, target: int) -> Response:
        """With the worst for the solver, or with the first that comes if the target is safe."""
        challenge, steps, most = self.challenge, [], self.most(state, target)
        while not challenge.is_over(state):
            if not self.chooses(state):
                options = challenge.replies(state)
                worst = (
                    each for each in options if not self.reaches(challenge.after(*each), most + 1)
                )
                step = next(worst if most < target else iter(options))
            elif (forced := challenge.rules.forced(state)) is not None:
                step = state, forced
            else:
                break
            steps.append(step)
            state = challenge.after(*step)
        going = most == target and not challenge.is_over(state)
        return Response(most, steps, next(self.right_moves(state, target)) if going else None)
