"""Australia's computer players."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Final

from grandtour.bots.odds import best, roughly_best
from grandtour.bots.strategy import Analysis, Effort, Strategy
from grandtour.games.australia import legal
from grandtour.games.australia.bot import ideas
from grandtour.games.australia.bot.ideas import Gains
from grandtour.games.australia.bot.judge import Judge, Weights
from grandtour.games.australia.bot.reasons import reason
from grandtour.games.australia.bot.search import Search
from grandtour.games.australia.bot.survey import Survey
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, State
from grandtour.games.australia.steps import EndTurn, PaidMove, Step

_BEGINNER: Final = Weights(
    rivalry=0,
    nature=0.4,
    nature_fade=0.9,
    industry=0.3,
    industry_far=0.3,
    industry_over=0.3,
    industry_hidden=0.3,
    gift_nature=0,
    gift_nature_two=0,
    gift_industry=0,
    gift_industry_one=0,
    ranger=1.2,
    ready=0.5,
    mill_ranger=1,
    draw=1.3,
)
"""A beginner takes all open projects for much the same, and pays no heed to rivals' points."""

_EXPERT: Final = Weights(
    rivalry=0.79,
    horizon=6.4,
    nature=0.88,
    nature_fade=0.53,
    industry=1.18,
    industry_far=1.16,
    industry_over=0.7,
    industry_hidden=0.61,
    gift_nature=0.2,
    gift_nature_two=0.2,
    gift_industry=0.51,
    gift_industry_one=0.12,
    ranger=2.6,
    ranger_fade=0.88,
    cash=0.82,
    tempo=1.15,
    spare=2.6,
    keep=0.11,
    ready=1.44,
    draw=1.82,
    draw_fade=0.11,
    draw_held=1.27,
    draw_fee=0.41,
)
"""Fitted to self-play: keener on cash and fresh cards, and colder on far-off nature projects."""


class AustraliaStrategy(Strategy[Australia, State, Step]):
    tuned: ClassVar[Mapping[str, float]] = Weights()._asdict()

    def _expert(self, view: State) -> Judge:
        changed = {name: w for name, w in self.weights.items() if w != self.tuned[name]}
        return Judge(view, self.rules.variant, _EXPERT._replace(**changed))

    def easy(self, view: State, rng: Random) -> Step:
        if view.phase is Phase.ACT and not view.actions:
            return EndTurn()
        return roughly_best(_glance(Judge(view, self.rules.variant, _BEGINNER), view), 0.7, rng)

    def _values(self, view: State, widths: Sequence[int], effort: Effort) -> Gains:
        judge = self._expert(view)
        if view.phase is Phase.DRAW:
            return _draws(judge, view)
        return Search(self.rules, judge, view, effort).values(Survey(judge, view), widths)

    def normal(self, view: State, rng: Random) -> Step:
        judge = Judge(view, self.rules.variant, Weights(**self.weights))
        return roughly_best(_glance(judge, view), 0.05, rng)

    def hard(self, view: State, rng: Random, effort: Effort) -> Step:
        return best(self._values(view, _widths(view, effort), effort))

    def analyse(self, view: State, rng: Random, effort: Effort) -> Analysis[Step]:
        """The estimated gain in points on the rivals, by the end of the turn."""
        searched = self._values(view, _widths(view, effort), effort)
        if view.phase is Phase.DRAW:
            return Analysis(searched)
        judge = self._expert(view)
        search, survey = Search(self.rules, judge, view, effort), Survey(judge, view)
        top = max(searched.values()) - survey.value
        one_action = max(ideas.plays(survey).values(), default=0) * (view.actions > 1)
        flights = ideas.flights(survey) if view.actions else {}

        def estimate(move: Step) -> float:
            if move in searched:
                return searched[move] - survey.value
            if move in flights:
                return min(flights[move], top - 0.1)
            after = sum(odds * Survey(judge, s).value for odds, s in search.after(view, move))
            rest = top if isinstance(move, PaidMove) else one_action
            return min(after - survey.value + rest, top - 0.1)

        return Analysis({move: estimate(move) for move in self.rules.moves(view)})

    def reason(self, view: State, move: Step) -> str:
        return reason(self._expert(view), view, move)


def _draws(judge: Judge, view: State) -> Gains:
    return {draw: judge.pile(view, draw.kind) for draw in legal.draws(view)}


def _glance(judge: Judge, view: State) -> Gains:
    if view.phase is Phase.DRAW:
        return _draws(judge, view)
    return ideas.at_a_glance(Survey(judge, view))


def _widths(view: State, effort: Effort) -> list[int]:
    """One depth for each action that is left, and one for a paid move."""
    return [effort.scaled(5), 3, 1][: view.actions + 1]


STRATEGY = AustraliaStrategy
