"""Niagara's computer players."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Final

from grandtour.bots.odds import best, roughly_best
from grandtour.bots.strategy import Analysis, Appraisal, Effort, Strategy
from grandtour.games.niagara.bot.judge import Judge, judge_for, log_odds
from grandtour.games.niagara.bot.leanings import Weights
from grandtour.games.niagara.bot.reasons import reason
from grandtour.games.niagara.bot.search import Line, Search, lines, usual_moves
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import FULL_HAND, Phase, State
from grandtour.games.niagara.steps import Plain, Step

_EASY: Final = 0.12, 0.5
_NORMAL: Final = 0.06, 0.18
"""How loosely each keeps to its best move, and to its best card, in log-odds."""
_BEGINNER: Final = Weights(haste=0.15, spite=-0.3)

_SHORTLIST: Final = 4
_MARGIN: Final = 0.12
"""Hard tries so many ways to move, and any card, but none whose chance seems this much worse."""


class NiagaraStrategy(Strategy[Niagara, State, Step]):
    tuned: ClassVar[Mapping[str, float]] = Weights()._asdict()
    learned = True

    @property
    def judge(self) -> Judge:
        return judge_for(self.rules)

    def _leaning(self, move: Step) -> float:
        return Weights(*map(self.weights.__getitem__, Weights._fields)).of(move)

    def _glance(self, view: State) -> dict[Step, float]:
        values = self.judge.values(view, usual_moves(self.judge, view))
        return {move: value + self._leaning(move) for move, value in values.items()}

    def easy(self, view: State, rng: Random) -> Step:
        """It forgets which cards its rivals have played."""
        hands = [
            hand if seat == view.seat else FULL_HAND ^ 1 << (view.face_up(seat) or 0) & ~1
            for seat, hand in enumerate(view.hands)
        ]
        values = self._glance(view._replace(hands=tuple(hands)))
        values = {move: value + _BEGINNER.of(move) for move, value in values.items()}
        return roughly_best(values, _EASY[view.phase is Phase.CHOOSE], rng)

    def normal(self, view: State, rng: Random) -> Step:
        return roughly_best(self._glance(view), _NORMAL[view.phase is Phase.CHOOSE], rng)

    def hard(self, view: State, rng: Random, effort: Effort) -> Step:
        tried = _shortlist(view, lines(self.judge, view), effort)
        if all(line.first == tried[0].first for line in tried):
            return tried[0].first
        chances = Search(self.judge, view, rng, effort).chances(tried)
        return best({k: log_odds(n) + self._leaning(k.first) for k, n in chances.items()}).first

    def analyse(self, view: State, rng: Random, effort: Effort) -> Analysis[Step]:
        """Each move's estimated chance of winning, from 0 to 1."""
        if view.phase in (Phase.REVEAL, Phase.FLOW):
            (move,) = self.rules.moves(view)
            after = self.judge.after(view, move)
            return Analysis({move: self.judge.chances(after, view.seat)[view.seat]})
        every = lines(self.judge, view)
        tried = [*_shortlist(view, every, effort), *{k.first: k for k in every[::-1]}.values()]
        found = self._best_of_each(view, tried, rng, effort)
        return Analysis({move: found[move] for move in self.rules.moves(view)})

    def chances(self, view: State, rng: Random, effort: Effort) -> Sequence[float]:
        if view.phase is Phase.FLOW:
            view = self.judge.after(view, Plain.FLOW)
        # The judge knows a round as one who is moving, or has just moved, sees it.
        viewer = view.seat - (view.phase is Phase.REVEAL and view.seat != view.ring)
        return self.judge.chances(view, viewer % self.rules.players)

    def appraise(
        self, view: State, moves: Sequence[Step], rng: Random, effort: Effort
    ) -> Appraisal[Step]:
        every = lines(self.judge, view)
        tried = _shortlist(view, every, effort)
        for move in moves:
            tried += [line for line in every if line.first == move][:2]
        return Appraisal(self._best_of_each(view, tried, rng, effort))

    def _best_of_each(
        self, view: State, tried: list[Line], rng: Random, effort: Effort
    ) -> dict[Step, float]:
        found: dict[Step, float] = {}
        for line, chance in Search(self.judge, view, rng, effort).chances(tried).items():
            found[line.first] = max(found.get(line.first, 0), chance)
        return found

    def reason(self, view: State, move: Step) -> str:
        return reason(self.judge, view, move)


def _shortlist(view: State, ranked: list[Line], effort: Effort) -> list[Line]:
    distinct: dict[object, Line] = {}
    for line in ranked:
        if line.chance > ranked[0].chance - _MARGIN:
            # It is all one which canoe is which.
            canoes = zip(line.end.places, line.end.cargo, strict=True)
            boats = frozenset((canoe // 2, *each) for canoe, each in enumerate(canoes))
            distinct.setdefault((boats, line.end._replace(places=(), cargo=())), line)
    most = round(_SHORTLIST * effort.work**0.3)
    return [*distinct.values()][: None if view.phase is Phase.CHOOSE else max(2, most)]


STRATEGY = NiagaraStrategy
