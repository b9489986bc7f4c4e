"""Niagara's computer players."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import ClassVar, Final

from grandtour.bots.odds import best, roughly_best
from grandtour.bots.strategy import Analysis, Effort, Strategy
from grandtour.games.niagara.bot.judge import Judge, Weights, judge_for
from grandtour.games.niagara.bot.reasons import reason
from grandtour.games.niagara.bot.search import Search
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import Phase, State
from grandtour.games.niagara.steps import Paddle, Step

_EASY: Final = 0.05, 0.5
_NORMAL: Final = 0.04, 0.13
"""How loosely each keeps to its best move, and to its best card, so that no two play alike."""

_CARD_TRIALS: Final = 120
_MOVE_TRIALS: Final = 36

_SHORTLIST: Final = 4
_MARGIN: Final = 0.6
"""Hard tries out this many moves at most, none judged more than this below the best."""
_TRUST: Final = 0.1
"""The chance of winning that a gem's worth of judgement outweighs, since trials are few."""


class NiagaraStrategy(Strategy[Niagara, State, Step]):
    tuned: ClassVar[Mapping[str, float]] = Weights()._asdict()

    @cached_property
    def judge(self) -> Judge:
        return judge_for(self.rules.players, self.rules.alike, Weights(**self.weights))

    def easy(self, view: State, rng: Random) -> Step:
        judge = judge_for(self.rules.players, self.rules.alike, Weights(), beginner=True)
        return roughly_best(judge.values(view), _EASY[view.phase is Phase.CHOOSE], rng)

    def normal(self, view: State, rng: Random) -> Step:
        return roughly_best(self.judge.values(view), _NORMAL[view.phase is Phase.CHOOSE], rng)

    def hard(self, view: State, rng: Random, effort: Effort) -> Step:
        values = self.judge.values(view)
        choosing = view.phase is Phase.CHOOSE
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        moves = [move for move in ranked if values[move] > values[ranked[0]] - _MARGIN]
        moves = _shortlist(moves)
        if len(moves) == 1 or view.phase is Phase.BUY:
            return moves[0]
        trials = _CARD_TRIALS if choosing else _MOVE_TRIALS
        chances = Search(self.rules, self.judge, view).chances(moves, rng, effort, trials)
        return best({move: chances[move] + _TRUST * values[move] for move in moves})

    def analyse(self, view: State, rng: Random, effort: Effort) -> Analysis[Step]:
        """Each move's estimated chance of winning, from 0 to 1."""
        search = Search(self.rules, self.judge, view)
        return Analysis(search.chances(self.rules.moves(view), rng, effort, _CARD_TRIALS))

    def reason(self, view: State, move: Step) -> str:
        return reason(self.judge, view, move)


def _shortlist(ranked: list[Step]) -> list[Step]:
    """The order of the two canoes seldom matters, so only the first one's moves are compared."""
    first = ranked[0]
    if isinstance(first, Paddle):
        ranked = [m for m in ranked if not isinstance(m, Paddle) or m.canoe == first.canoe]
    return ranked[:_SHORTLIST]


STRATEGY = NiagaraStrategy
