"""Looking back on a game: how the chances went, what was luck, and which decisions mattered.

The work comes in small tasks, so that the page can show each result as it arrives.
"""

import re
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import groupby
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from grandtour.bots.odds import best
from grandtour.bots.player import movers_view, onlookers_chances
from grandtour.bots.playouts import settled
from grandtour.bots.strategy import AnyStrategy, Effort
from grandtour.core.match import Match, generator
from grandtour.core.rules import CHANCE

COSTLIEST = 3
_POINTS = 48
"""Of the graph."""
_FIRST_LOOK = 0.2
"""The share of the work that every decision gets. Those that then seem to matter get it all."""
_OTHER_OUTCOMES = 4
_FEW_OUTCOMES = 8


class Kind(IntEnum):
    CHANCES = 0
    DECISION = 1
    LUCK = 2


class Task(NamedTuple):
    kind: Kind
    step: int
    """The number of steps before the position."""


class Decision(NamedTuple):
    """Chances go from 0 to 1, and rest on what the mover could know."""

    step: int
    move: str
    played: str
    """The move in a few words."""
    chance: float
    """Of winning, after it."""
    other: str
    """For a mistake, the better move. For a good move, the one that a beginner might have made."""
    other_played: str
    other_chance: float
    reason: str
    """For whichever of the two is better."""

    @property
    def loss(self) -> float:
        """Below 0 for a good move."""
        return self.other_chance - self.chance


class SeatReview(NamedTuple):
    seat: int
    decisions: int
    """How many were looked at."""
    mistakes: tuple[Decision, ...]
    """All that lost more than the noise, the costliest first."""
    best: Decision | None
    luck: float
    """The chance of winning that dice, draws and the others' hidden cards gave, in all."""

    @property
    def costliest(self) -> tuple[Decision, ...]:
        return self.mistakes[:COSTLIEST]

    @property
    def lost(self) -> float:
        return sum(each.loss for each in self.mistakes)


class Review(NamedTuple):
    chances: Mapping[int, tuple[float, ...]]
    """Each seat's, as an onlooker would have judged them after so many steps."""
    seats: Mapping[int, SeatReview]

    def as_data(self) -> dict[str, Any]:
        """As plain JSON data."""

        def data(each: Decision) -> dict[str, Any]:
            return each._asdict() | {"loss": each.loss}

        return {
            "chances": [{"step": step, "chances": [*n]} for step, n in self.chances.items()],
            "seats": [
                {
                    "seat": each.seat,
                    "decisions": each.decisions,
                    "mistakes": len(each.mistakes),
                    "lost": each.lost,
                    "luck": each.luck,
                    "costliest": [*map(data, each.costliest)],
                    "best": each.best and data(each.best),
                }
                for each in self.seats.values()
            ],
        }


Results = Mapping[Task, Any]
Moments = Sequence[Match]
"""The match after each number of steps."""


def moments_of(match: Match) -> Moments:
    return [match, *(before for before, _ in match.history())][::-1]


def _luck_begins(moments: Moments) -> Iterator[int]:
    for chance, run in groupby(moments[:-1], key=lambda moment: moment.to_move == CHANCE):
        if chance:
            yield next(run).length
        else:
            yield from (each.length for each in run if each.rules.reveals(each.state))


def tasks(moments: Moments, seats: Collection[int]) -> list[Task]:
    """The graph comes first, and its outline before its detail."""
    stops = [moment for moment in moments[:-1] if moment.to_move != CHANCE]
    turns = [next(run).length for _, run in groupby(stops, key=lambda moment: moment.to_move)]
    count = min(_POINTS, len(turns))
    points = [turns[n * len(turns) // count] for n in range(count)]
    points = [len(moments) - 1, *points[::8], *points[4::8], *points]
    decisions = (
        moment.length
        for moment in stops
        if moment.to_move in seats and moment.rules.forced(moment.state) is None
    )
    return [
        *(Task(Kind.CHANCES, step) for step in dict.fromkeys(points)),
        *(Task(Kind.DECISION, step) for step in decisions),
        *(Task(Kind.LUCK, step) for step in _luck_begins(moments)),
    ]


def carry_out(
    strategy: AnyStrategy, moments: Moments, task: Task, seed: int | None, effort: Effort
) -> Any:
    rng, moment = generator(seed, f"review {task.kind:d} {task.step}"), moments[task.step]
    if task.kind is Kind.CHANCES:
        return onlookers_chances(strategy, moment.rules.view(moment.state, None), rng, effort)
    if task.kind is Kind.DECISION:
        return decision(strategy, moment, moments[task.step + 1].step, rng, effort)
    return _luck(strategy, moments, task.step, rng, effort)


def decision(
    strategy: AnyStrategy, moment: Match, made: Hashable, rng: Random, effort: Effort
) -> Decision | None:
    """None if it neither lost nor gained more than the noise."""
    view, write = movers_view(moment), moment.rules.write
    tempting = strategy.easy(view, rng)
    moves = [*dict.fromkeys([made, tempting])]
    chances, noise = strategy.appraise(view, moves, rng, effort.part(_FIRST_LOOK))
    if max(chances.values()) - chances[made] > noise / 2:
        chances, noise = strategy.appraise(view, moves, rng, effort)
    other = better = best(chances)
    if chances[better] - chances[made] <= noise:
        if (
            chances[better] - chances[made] > noise / 3
            or chances[made] - chances[tempting] <= noise
        ):
            return None
        other, better = tempting, made
    return Decision(
        moment.length,
        write(made),
        _in_brief(strategy.reason(view, made)),
        chances[made],
        write(other),
        _in_brief(strategy.reason(view, other)),
        chances[other],
        strategy.reason(view, better),
    )


def _in_brief(reason: str) -> str:
    """A reason names its move first, and only then praises it. St. Louis ends no sentence."""
    return re.split(r"(?<!\b[A-Z][a-z])\. |: |\.$|,? and keep", reason)[0] + "."


def _luck(
    strategy: AnyStrategy, moments: Moments, step: int, rng: Random, effort: Effort
) -> tuple[float, ...]:
    """What the next chance or reveal gave each seat, over what it could expect."""
    moment, rules, seed = moments[step], strategy.rules, rng.random()

    def chances(state: Any) -> Sequence[float]:
        return onlookers_chances(strategy, state, Random(seed), effort.part(1 / 4))

    if moment.to_move != CHANCE:
        before, after = (chances(rules.view(each.state, None)) for each in moments[step : step + 2])
        return tuple(
            (after[seat] - before[seat]) * (seat != moment.to_move) for seat in range(rules.players)
        )
    end = next(each for each in moments[step:] if each.to_move != CHANCE)
    odds = rules.odds(moment.state)
    if end.length == step + 1 and len(odds) <= _FEW_OUTCOMES:
        others = [settled(rules, rules.apply_unchecked(moment.state, each), rng) for each in odds]
        weights = [*odds.values()]
    else:
        others = [settled(rules, moment.state, rng) for _ in range(_OTHER_OUTCOMES)]
        weights = [1] * len(others)
    usual = (fmean(seat, weights) for seat in zip(*map(chances, others), strict=True))
    return tuple(got - expected for got, expected in zip(chances(end.state), usual, strict=True))


def gathered(moments: Moments, seats: Collection[int], results: Results) -> Review:
    """From as many results as there are."""

    def of(kind: Kind) -> dict[int, Any]:
        return {task.step: results[task] for task in sorted(results) if task.kind is kind}

    def of_seat(seat: int) -> SeatReview:
        own = [each for step, each in of(Kind.DECISION).items() if moments[step].to_move == seat]
        ranked: list[Decision] = sorted(filter(None, own), key=lambda each: -each.loss)
        mistakes = tuple(each for each in ranked if each.loss > 0)
        finest = ranked[-1] if len(ranked) > len(mistakes) else None
        luck = sum(swing[seat] for swing in of(Kind.LUCK).values())
        return SeatReview(seat, len(own), mistakes, finest, luck)

    return Review(of(Kind.CHANCES), {seat: of_seat(seat) for seat in seats})
