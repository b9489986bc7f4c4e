"""Queensland's computer players and analysis. Every value is a margin for the mover (Q23)."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from statistics import fmean

from grandtour.bots.strategy import Analysis, Appraisal, Effort, Strategy
from grandtour.games.queensland.bot.chances import chance_after
from grandtour.games.queensland.bot.judge import outlook
from grandtour.games.queensland.bot.reasons import explain
from grandtour.games.queensland.bot.search import OutOfWorkError, Search, least_work, ranked
from grandtour.games.queensland.bot.solution import solution
from grandtour.games.queensland.rules import Board, Queensland, Turn

Margins = Callable[[Board], dict[Turn, int]]

SLIDES_NOTICED = 2
TURNS_WEIGHED = 6
REPLIES_COUNTED = 60_000

# Allowances of search, in slides looked at.
WORK_AHEAD = 8_000
WORK_TO_THE_END = 45_000
WORK_TO_ESTIMATE = 30_000
WORK_TO_PROVE = 200_000
WORK_TO_FINISH = 1_000_000


class QueenslandStrategy(Strategy[Queensland, Board, Turn]):
    def easy(self, view: Board, rng: Random) -> Turn:
        """Goes for points now, notices few slides, and may miss a point."""
        choices = list(outlook(self.rules).placements(view))
        noticed = [choices[0]] if not choices[0][0] else []
        noticed += rng.sample(choices, min(SLIDES_NOTICED, len(choices)))
        liking = {
            (*slide, square): byte + 2 * rng.random()
            for slide, row in noticed
            for square, byte in enumerate(row)
            if byte
        }
        return max(liking, key=liking.__getitem__)

    def normal(self, view: Board, rng: Random) -> Turn:
        """Tries the few turns that score best against the strongest reply."""
        turns = self._promising(view, rng)[:TURNS_WEIGHED]
        if self.rules.turns_left(view) == 1:
            return turns[0]
        return Search(self.rules, 2).best(view, turns)[0]

    def hard(self, view: Board, rng: Random, effort: Effort) -> Turn:
        rules, left = self.rules, self.rules.turns_left(view)
        if left == 1:
            return self._promising(view, rng)[0]
        if solved := solution(rules):
            margins = solved.margins(view)
            most = max(margins.values())
            best = [turn for turn, margin in margins.items() if margin == most]  # Q24
            rng.shuffle(best)
            return self._trickiest(view, best, solved.margins, effort)
        turns = self._promising(view, rng)
        if left == 2:
            best = Search(rules, 2, effort=effort).best(view, turns) or turns[:1]
            return self._trickiest(view, best, outlook(rules).margins, effort)
        best = Search(rules, 2, effort.scaled(WORK_AHEAD), effort).best(view, turns) or turns[:1]
        if least_work(rules, view, left) <= (work := effort.scaled(WORK_TO_THE_END)):
            best = Search(rules, left, work, effort).best(view, best + turns) or best
        return best[0]

    def _promising(self, board: Board, rng: Random) -> list[Turn]:
        """The turns by the margin that they give at once, with equals in a random order."""
        margins = outlook(self.rules).margins(board)
        return sorted(margins, key=lambda turn: rng.random() - margins[turn])

    def _trickiest(self, board: Board, best: list[Turn], margins: Margins, effort: Effort) -> Turn:
        """Of equally good turns, the one to which the smallest share of replies is perfect."""
        shares: dict[Turn, float] = {}
        allowance = effort.scaled(REPLIES_COUNTED)
        for after, turn in {self.rules.apply_unchecked(board, t): t for t in best}.items():
            replies = list(margins(after).values())
            shares[turn] = replies.count(max(replies)) / len(replies)
            allowance -= len(replies)
            if allowance <= 0 or effort.late:
                break
        return min(shares, key=shares.__getitem__)

    def analyse(self, view: Board, rng: Random, effort: Effort) -> Analysis[Turn]:
        rules, left = self.rules, self.rules.turns_left(view)
        if left > 1 and (solved := solution(rules)):
            return Analysis(solved.margins(view), exact=True)
        now = outlook(rules).margins(view)
        if left == 1:
            return Analysis(now, exact=True)
        # Two turns from the end, the best reply to each turn is itself the proof.
        work = effort.scaled(WORK_TO_FINISH if left == 2 else WORK_TO_ESTIMATE)
        turns = sorted(ranked(now), key=len)  # Plain placements first: the board shows each one.
        answered = _search_each(Search(rules, 2, work, effort), view, turns)
        proven = answered if left == 2 else {}
        work = effort.scaled(WORK_TO_PROVE)
        if left > 2 and len(now) * least_work(rules, view, left) <= work / 2:
            proven = _search_each(Search(rules, left, work, effort), view, list(now))
        if len(proven) == len(now):
            return Analysis(proven, exact=True)
        return Analysis(_estimates(now, answered, rules.actor(view) == 1))

    def chances(self, view: Board, rng: Random, effort: Effort) -> Sequence[float]:
        own = chance_after(self.rules, view, self.hard(view, rng, effort.part(1 / 4)))
        return (1 - own, own) if self.rules.actor(view) else (own, 1 - own)

    def appraise(
        self, view: Board, moves: Sequence[Turn], rng: Random, effort: Effort
    ) -> Appraisal[Turn]:
        turns = self.hard(view, rng, effort), *moves
        return Appraisal({turn: chance_after(self.rules, view, turn) for turn in turns})

    def reason(self, view: Board, move: Turn) -> str:
        rules, left = self.rules, self.rules.turns_left(view)
        margin = None
        if left == 1:
            margin = outlook(rules).margins(view)[move]
        elif solved := solution(rules):
            margin = solved.margins(view)[move]
        elif left == 2:
            margin = Search(rules, 2).margin(view, move)
        return explain(rules, view, move, margin)


def _search_each(search: Search, board: Board, turns: list[Turn]) -> dict[Turn, int]:
    """The margins of as many of the turns as there is work for."""
    margins = {}
    with suppress(OutOfWorkError):
        for turn in turns:
            margins[turn] = search.margin(board, turn)
    return margins


def _estimates(now: dict[Turn, int], answered: dict[Turn, int], is_o: bool) -> dict[Turn, float]:
    """The margins after the best reply, as if all later turns cancelled out.

    A turn whose reply was not worked out is taken to meet one of the usual strength.
    """
    usual = fmean([now[turn] - margin for turn, margin in answered.items()] or [0])
    to_come = usual if is_o else 0  # After X's reply, O has one turn more to come than X.
    return {turn: round(answered.get(turn, now[turn] - usual) + to_come, 1) for turn in now}


STRATEGY = QueenslandStrategy
