"""What a game brings to computer players and to the coach."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from operator import sub
from random import Random
from statistics import fmean, pstdev
from time import monotonic
from typing import Any, ClassVar, Generic, NamedTuple

from grandtour.bots.playouts import play_out, wins
from grandtour.core.rules import M, R, Rules, S

_PLAYOUTS = 200
NOISE = 0.06
"""Of two moves' chances of winning, by a judge: a smaller difference means nothing."""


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

    def part(self, share: float) -> "Effort":
        """Less work, by the same deadline."""
        return Effort(self.work * share, self._deadline - monotonic())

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


class Appraisal(NamedTuple, Generic[M]):
    chances: Mapping[M, float]
    """The mover's chance of winning after each of some moves."""
    noise: float = NOISE


class Strategy(ABC, Generic[R, S, M]):
    """Each method is given the view of the seat to move, and so cannot know others' secrets.

    An answer depends on the arguments alone: nothing kept from earlier calls may change it.
    """

    tuned: ClassVar[Mapping[str, float]] = {}
    """The evaluation's weights, which tools/tune.py improves by self-play of `normal`."""

    learned: ClassVar[bool] = False
    """Whether it reads a net with `net_of`, whose file the page then has to fetch."""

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

    def chances(self, view: S, rng: Random, effort: Effort) -> Sequence[float]:
        """Each seat's chance of winning, from any view of a position in which a seat is to move.

        Unless a game knows better, normal players play it out.
        """
        rules, results = self.rules, []
        for _ in effort.rounds(_PLAYOUTS):
            results.append(wins(rules, play_out(rules, rules.sample(view, rng), self.normal, rng)))
        return [sum(won) / len(results) for won in zip(*results, strict=True)]

    def appraise(self, view: S, moves: Sequence[M], rng: Random, effort: Effort) -> Appraisal[M]:
        """For a review: these moves, and at least the one that hard would make.

        Unless a game knows better, normal players play each out, with the same luck.
        """
        rules: Rules[S, M] = self.rules
        seat, top = rules.actor(view) or 0, self.hard(view, rng, effort)
        results: dict[M, list[float]] = {move: [] for move in (top, *moves)}
        if len(results) == 1:
            return Appraisal({top: self.chances(view, rng, effort)[seat]})
        for _ in effort.rounds(2 * _PLAYOUTS):
            state, seed = rules.sample(view, rng), rng.random()
            for move, found in results.items():
                end = play_out(rules, rules.apply_unchecked(state, move), self.normal, Random(seed))
                found.append(wins(rules, end)[seat])
        spread = max(pstdev(map(sub, results[top], found)) for found in results.values())
        noise = max(NOISE, 3 * spread / len(results[top]) ** 0.5)
        return Appraisal({move: fmean(found) for move, found in results.items()}, noise)


AnyStrategy = Strategy[Any, Any, Any]
