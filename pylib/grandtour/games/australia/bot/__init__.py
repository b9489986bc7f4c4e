"""Australia's computer players."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Final

from grandtour.bots.odds import best, roughly_best, shares
from grandtour.bots.strategy import Analysis, Appraisal, Effort, Strategy
from grandtour.games.australia.bot.guide import Guide, Weights
from grandtour.games.australia.bot.judge import Judge, Outlook, judge_for
from grandtour.games.australia.bot.reasons import reason
from grandtour.games.australia.bot.replies import with_replies
from grandtour.games.australia.bot.search import Search, Widths, best_of
from grandtour.games.australia.pieces import ACTIONS
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, State
from grandtour.games.australia.steps import EndTurn, PaidMove, Step

_EASY: Final = 3.3
_NORMAL: Final = 1.25
"""A move that is so many points worse than another is made a third as often."""
_BEGINNER: Final = {"doubt": 0.9, "horizon": 130, "rivalry": 0}
"""It goes for points now, and pays no heed to what they give its rivals."""


class AustraliaStrategy(Strategy[Australia, State, Step]):
    tuned: ClassVar[Mapping[str, float]] = Weights()._asdict()
    learned = True

    @property
    def judge(self) -> Judge:
        return judge_for(self.rules)

    def _search(self, view: State, effort: Effort) -> Search:
        return Search(self.judge, Weights(**self.weights), view, effort)

    def _slipping(
        self, view: State, widths: Widths, slip: float, rng: Random, **bias: float
    ) -> Step:
        search = Search(self.judge, Weights(**self.weights | bias), view, Effort())
        lines = search.lines(view, widths)
        leads = {move: line.lead for move, line in lines.items()}
        # Nobody pays for a move by a slip.
        top = best(leads)
        leads = {move: n for move, n in leads.items() if move == top or type(move) is not PaidMove}
        return roughly_best(leads, slip, rng)

    def easy(self, view: State, rng: Random) -> Step:
        """It sees one move of each sort, and forgets that it could pay for another."""
        if view.phase is Phase.ACT and not view.actions:
            return EndTurn()
        return self._slipping(view, (1,), _EASY, rng, **_BEGINNER)

    def normal(self, view: State, rng: Random) -> Step:
        return self._slipping(view, (2,), _NORMAL, rng)

    def _leads(
        self, search: Search, view: State, rng: Random, effort: Effort, also: Sequence[Step] = ()
    ) -> dict[Step, float]:
        first, second = round(6 * effort.work**0.5), round(4 * effort.work**0.4)
        widths = (max(1, first), max(1, second), 2)[: view.actions + 1]
        lines = search.lines(view, (1, *widths) if view.phase is Phase.DRAW else widths)
        lines |= {move: search.follow(view, move, widths[1:]) for move in also if move not in lines}
        return with_replies(self.judge, search.guide.weights, view, lines, rng, effort)

    def hard(self, view: State, rng: Random, effort: Effort) -> Step:
        return best(self._leads(self._search(view, effort), view, rng, effort))

    def analyse(self, view: State, rng: Random, effort: Effort) -> Analysis[Step]:
        """The estimated gain in points on the rivals, by the end of the turn."""
        search = self._search(view, effort)
        leads = self._leads(search, view, rng, effort)
        top, now = max(leads.values()), search.as_it_is(view).lead

        def estimate(move: Step) -> float:
            if move in leads:
                return leads[move]
            if isinstance(move, PaidMove):
                return min(
                    top + search.as_it_is(search.after(view, move)[0][1]).lead - now, top - 0.1
                )
            return min(search.follow(view, move, ()).lead, top - 0.1)

        return Analysis({move: estimate(move) - now for move in self.rules.moves(view)})

    def chances(self, view: State, rng: Random, effort: Effort) -> Sequence[float]:
        """The judge knows the ends of turns, so a turn that is under way is played out."""
        judge, players = self.judge, self.rules.players
        if view.actions == ACTIONS:
            ended = players - 1 if view.phase is Phase.DRAW else (view.seat - 1) % players
            return shares(Outlook(judge, view, ended).scores(view), judge.spread(view))
        found, trials = [0.0] * players, effort.scaled(4)
        for _ in range(trials):
            guess = self.rules.view(self.rules.sample(view, rng), view.seat)
            line = best_of(self._search(guess, effort).lines(guess, (2, 2, 1)).values())
            for seat, chance in enumerate(shares(line.scores, judge.spread(view))):
                found[seat] += chance / trials
        return found

    def appraise(
        self, view: State, moves: Sequence[Step], rng: Random, effort: Effort
    ) -> Appraisal[Step]:
        leads = self._leads(self._search(view, effort), view, rng, effort, moves)
        level, spread = [0.0] * (self.rules.players - 1), self.judge.spread(view)
        return Appraisal({move: shares([n, *level], spread)[0] for move, n in leads.items()})

    def reason(self, view: State, move: Step) -> str:
        return reason(Guide(view, self.rules.variant, Weights(**self.weights)), view, move)


STRATEGY = AustraliaStrategy
