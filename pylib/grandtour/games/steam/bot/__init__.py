"""The computer player. It weighs each move by the final score that it would lead to.

Routes make plans, a plan's links make a timetable of deliveries for the rest of the game, the books
turn that into a score, and the judge corrects it. The levels differ in what they take into account.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, cast

from grandtour.bots.net import net_of
from grandtour.bots.odds import best, roughly_best
from grandtour.bots.strategy import Analysis, Appraisal, Effort, Strategy
from grandtour.games.steam.bot import appraisal, choices, judge, reasons, skill
from grandtour.games.steam.bot.skill import Skill, Weights
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Move, Step

_HARD_WIDTH = 8
_CARE = 3


class SteamStrategy(Strategy[Steam, State, Step]):
    tuned: ClassVar[Mapping[str, float]] = Weights()._asdict()
    learned = True

    def easy(self, view: State, rng: Random) -> Step:
        return self._slipping(view, skill.easy(Weights(**self.weights), net_of("steam")), rng)

    def normal(self, view: State, rng: Random) -> Step:
        return self._slipping(view, skill.normal(Weights(**self.weights), net_of("steam")), rng)

    def hard(self, view: State, rng: Random, effort: Effort) -> Step:
        return best(choices.candidates(self.rules.game, view, self._hard(effort), effort))

    def analyse(self, view: State, rng: Random, effort: Effort) -> Analysis[Step]:
        values = choices.values(self.rules.game, view, self._hard(effort), effort)
        return Analysis({move: values[move] for move in self.rules.moves(view)})

    def chances(self, view: State, rng: Random, effort: Effort) -> Sequence[float]:
        return judge.chances(self.rules.game, view, self._hard(Effort()))

    def appraise(
        self, view: State, moves: Sequence[Step], rng: Random, effort: Effort
    ) -> Appraisal[Step]:
        also = cast(Sequence[Move], moves)
        found = appraisal.chances(self.rules.game, view, also, self._hard(effort), effort)
        return Appraisal(cast(Mapping[Step, float], found))

    def reason(self, view: State, move: Step) -> str:
        return reasons.reason(self.rules.game, view, self._hard(Effort()), cast(Move, move))

    def _hard(self, effort: Effort) -> Skill:
        return skill.hard(Weights(**self.weights), net_of("steam"), effort.scaled(_HARD_WIDTH))

    def _slipping(self, view: State, level: Skill, rng: Random) -> Move:
        values = choices.candidates(self.rules.game, view, level, Effort())
        if view.phase in (Phase.PRODUCTION, Phase.SPREAD):
            return best(values)  # These values are not in points.
        # A run of slips with money ends in ruin, which is no fun to play against.
        care = _CARE if view.phase <= Phase.AUCTION else 1
        return roughly_best(values, level.slip / care, rng)


STRATEGY = SteamStrategy
