"""Queensland's puzzles: win an ending of a solved variant, against perfect play."""

from collections.abc import Iterable

from grandtour.bots.puzzles import Challenge
from grandtour.games.queensland.bot.solution import solution
from grandtour.games.queensland.rules import Board, Queensland, Turn


class Ending(Challenge[Queensland, Board, Turn]):
    def goal(self, target: int) -> str:
        by = f" by {target} or more" if target > 1 else ""
        return f"Win this ending{by}, against the best defence."

    def shortfall(self, most: int) -> str:
        result = f"{'win by only' if most > 0 else 'lose by'} {abs(most)}" if most else "only tie"
        return f"Against the best defence you {result}."

    def achieved(self, state: Board) -> int:
        scores = self.rules.scores(state)
        lead = scores[self.seat] - scores[1 - self.seat]
        return -lead if self.rules.misere else lead

    def is_over(self, state: Board) -> bool:
        return self.rules.actor(state) is None

    def _margins(self, state: Board) -> dict[Turn, int]:
        solved = solution(self.rules)
        assert solved is not None
        return solved.margins(state)

    def proven(self, state: Board) -> int:
        most = max(self._margins(state).values())
        return most if self.rules.actor(state) == self.seat else -most

    def replies(self, state: Board) -> Iterable[tuple[Board, Turn]]:
        """The best first, so that a right move also meets a real defence."""
        margins = self._margins(state)
        return [(state, turn) for turn in sorted(margins, key=lambda turn: -margins[turn])]


CHALLENGE = Ending
