"""Alpha-beta search, for variants that are too large to solve."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf

from grandtour.bots.strategy import Effort
from grandtour.games.queensland.bot.judge import LEVEL, outlook
from grandtour.games.queensland.rules import Board, Queensland, Turn

_ANY = LEVEL
"""Beyond every margin."""

# Work is counted in slides looked at. These are the costs of the other steps in that unit.
_POSITION = 4
_TURNS_SORTED = 6

MOST_TIES = 12


class OutOfWorkError(Exception):
    """The search has used up its allowance."""


class Search:
    """Looks a fixed number of turns ahead. If that is to the end, its margins are exact."""

    def __init__(
        self, rules: Queensland, depth: int, work: float = inf, effort: Effort | None = None
    ) -> None:
        self.rules = rules
        self.depth = depth
        self._outlook = outlook(rules)
        self._work = work
        self._effort = effort or Effort()
        self._bounds: dict[Board, tuple[int, int]] = {}

    def margin(self, board: Board, turn: Turn, least: int = -_ANY) -> int:
        """The mover's margin after this turn and the rest; if not above `least`, only a bound."""
        return -self._value(self.rules.apply_unchecked(board, turn), self.depth - 1, -_ANY, -least)

    def best(self, board: Board, turns: Sequence[Turn]) -> list[Turn]:
        """Some of the equal best among the turns that there was work enough for, taken in order."""
        best: list[Turn] = []
        most = -_ANY
        with suppress(OutOfWorkError):
            for turn in turns:
                # Proving a tie costs more than refuting a turn, so only a few are collected.
                least = most - 1 if len(best) < MOST_TIES else most
                if (margin := self.margin(board, turn, least)) > most:
                    best, most = [turn], margin
                elif margin > least:
                    best.append(turn)
        return best

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0 or self._effort.late:
            raise OutOfWorkError

    def _value(self, board: Board, depth: int, alpha: int, beta: int) -> int:
        low, high = self._bounds.get(board, (-_ANY, _ANY))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        if depth == 1:
            value = self._last_turn(board, beta)
            self._bounds[board] = value, high if value >= beta else value
            return value
        margins = self._outlook.margins(board)
        self._spend(_POSITION + len(margins) // _TURNS_SORTED)
        value = -_ANY
        for turn in ranked(margins):
            after = self.rules.apply_unchecked(board, turn)
            value = max(value, -self._value(after, depth - 1, -beta, -max(alpha, value)))
            if value >= beta:
                break
        self._bounds[board] = value if value > alpha else low, value if value < beta else high
        return value

    def _last_turn(self, board: Board, enough: int) -> int:
        best, work = 0, _POSITION
        for _, row in self._outlook.placements(board):
            work += 1
            if (byte := max(row)) > best and (best := byte) - LEVEL >= enough:
                break
        self._spend(work)
        return best - LEVEL


def ranked(margins: dict[Turn, int]) -> list[Turn]:
    """The best first; equals keep their order."""
    return sorted(margins, key=margins.__getitem__, reverse=True)


def least_work(rules: Queensland, board: Board, depth: int) -> int:
    """Roughly the work to find one turn's margin, `depth` turns deep, if the search is lucky."""
    empty, slides = len(rules.empty(board)), len(rules.slides(board)) + 1
    turns: int = (empty * slides) ** ((depth - 1) // 2)
    return turns * (_POSITION + (1 if depth % 2 else slides))
