"""The three ways to win (N39 to N43)."""

from enum import Enum, auto
from functools import cache

from grandtour.games.niagara.board import COLOURS
from grandtour.games.niagara.state import GEMS_TO_WIN, Gems


class Goal(Enum):
    ALIKE = auto()
    DIFFERENT = auto()
    ANY = auto()


def progress(gems: Gems, alike: int) -> dict[Goal, tuple[int, int]]:
    """For each goal, what a collection has and what it needs."""
    return {
        Goal.ALIKE: (max(gems), alike),
        Goal.DIFFERENT: (len(COLOURS) - gems.count(0), len(COLOURS)),
        Goal.ANY: (sum(gems), GEMS_TO_WIN),
    }


@cache
def goals_met(gems: Gems, alike: int) -> tuple[Goal, ...]:
    return tuple(goal for goal, (has, needs) in progress(gems, alike).items() if has >= needs)


def worth(gems: Gems) -> int:
    """The tie-break: from 1 for purple to 5 for pink."""
    return sum(value * count for value, count in enumerate(gems, 1))
