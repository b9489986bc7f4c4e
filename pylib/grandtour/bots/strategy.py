"""What a game brings to computer players and to the coach."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from math import inf
from random import Random
from time import monotonic
from typing import Any, ClassVar, Generic, NamedTuple

from grandtour.core.rules import M, R, S


class Effort:
    """How long a search goes on. Work is counted, not timed, so that seeded play repeats.

    `work` is a multiple of what the page affords. `seconds` only protects a slow device.
    """

    def __init__(self, work: float = 1, seconds: float = inf) -> None:
        self.work = work
        self._deadline = monotonic() + seconds

    @property
    def late(self) -> bool:
        return monotonic() > self._deadline

    def scaled(self, usual: int) -> int:
        return max(1, round(usual * self.work))

    def rounds(self, usual: int) -> Iterator[int]:
        """Count off the rounds of a search: at least one, and fewer than usual if it is late."""
        for number in range(self.scaled(usual)):
            yield number
            if self.late:
                return


class Analysis(NamedTuple, Generic[M]):
    values: Mapping[M, float]
    """Every legal move's value for the mover; more is better."""
    exact: bool = False


class Strategy(ABC, Generic[R, S, M]):
    """Each method is given the view of the seat to move, and so cannot know others' secrets.

    An answer depends on the arguments alone: nothing kept from earlier calls may change it.
    """

    tuned: ClassVar[Mapping[str, float]] = {}
    """The evaluation's weights, which tools/tune.py improves by self-play of `normal`."""

    def __init__(self, rules: R, weights: Mapping[str, float] | None = None) -> None:
        self.rules = rules
        self.weights = {**self.tuned, **(weights or {})}

    @abstractmethod
    def easy(self, view: S, rng: Random) -> M:
        """The move of a sensible beginner."""

    @abstractmethod
    def normal(self, view: S, rng: Random) -> M:
        """The move of a regular player who looks a little way ahead."""

    @abstractmethod
    def hard(self, view: S, rng: Random, effort: Effort) -> M:
        """The best move that can be found."""

    @abstractmethod
    def analyse(self, view: S, rng: Random, effort: Effort) -> Analysis[M]: ...

    @abstractmethod
    def reason(self, view: S, move: M) -> str:
        """For a hint: a sentence or two to the mover on what this move is and why it is good."""


AnyStrategy = Strategy[Any, Any, Any]
