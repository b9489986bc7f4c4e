"""The computer player. It weighs each move by the final score that it would lead to.

Routes make plans, a plan's links make a timetable of deliveries for the rest of the game, and
the books turn that into a score. The levels differ in how much they take into account.
"""

from collections.abc import Mapping
from random import Random
from typing import ClassVar, cast

from grandtour.bots.strategy import Analysis, Effort, Strategy
from grandtour.games.steam.bot import beginner, judge, reasons, skill
from grandtour.games.steam.bot.skill import Skill, Weights
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Move, Step

_HABITS = {
    Phase.SHARES: beginner.issue,
    Phase.AUCTION: beginner.bid,
    Phase.ACTIONS: beginner.choose,
    Phase.BUILD: beginner.build,
    Phase.MOVE: beginner.deliver,
}

_HARD_WIDTH = 3


class SteamStrategy(Strategy[Steam, State, Step]):
    tuned: ClassVar[Mapping[str, float]] = Weights()._asdict()

    def easy(self, view: State, rng: Random) -> Step:
        level = skill.easy(Weights(**self.weights))
        if view.phase in _HABITS:
            return _HABITS[view.phase](self.rules.game, view, level, rng)
        return self._best(view, level, Effort())

    def normal(self, view: State, rng: Random) -> Step:
        return self._best(view, skill.normal(Weights(**self.weights)), Effort())

    def hard(self, view: State, rng: Random, effort: Effort) -> Step:
        return self._best(view, self._hard(effort), effort)

    def analyse(self, view: State, rng: Random, effort: Effort) -> Analysis[Step]:
        values = judge.values(self.rules.game, view, self._hard(effort), effort)
        return Analysis({move: values[move] for move in self.rules.moves(view)})

    def reason(self, view: State, move: Step) -> str:
        return reasons.reason(self.rules.game, view, self._hard(Effort()), cast(Move, move))

    def _hard(self, effort: Effort) -> Skill:
        return skill.hard(Weights(**self.weights), effort.scaled(_HARD_WIDTH))

    def _best(self, view: State, level: Skill, effort: Effort) -> Move:
        values = judge.candidates(self.rules.game, view, level, effort)
        return max(values, key=values.__getitem__)


STRATEGY = SteamStrategy
