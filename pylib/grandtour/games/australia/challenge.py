"""Australia's puzzles: score so much with the actions that are left, whatever is turned up."""

from collections.abc import Iterable

from grandtour.bots.puzzles import Challenge
from grandtour.core.words import counted
from grandtour.games.australia import legal
from grandtour.games.australia.board import REGIONS
from grandtour.games.australia.pieces import MOST_WITHDRAWN
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import FACE_DOWN, Phase, State, face_down_counters
from grandtour.games.australia.steps import Fly, PaidMove, Step, Withdraw


class Scoring(Challenge[Australia, State, Step]):
    """The game must not be about to end, since that would score the windmill."""

    def goal(self, target: int) -> str:
        actions = "two actions" if self.start.actions > 1 else "last action"
        return f"Score {target} points for certain with your {actions} alone."

    def shortfall(self, most: int) -> str:
        return (
            f"Only {counted(most, 'point')} can be certain."
            if most
            else "Nothing is sure to score."
        )

    def achieved(self, state: State) -> int:
        return state.points[self.seat] - self.start.points[self.seat]

    def is_over(self, state: State) -> bool:
        spent = not state.actions and state.phase is not Phase.TURN_UP
        return spent or state.seat != self.seat or state.phase is Phase.OVER

    def refusal(self, state: State, move: Step) -> str:
        return "This puzzle allows no paid move." * isinstance(move, PaidMove)

    def moves(self, state: State) -> Iterable[Step]:
        if state.phase is Phase.DRAW:
            return legal.draws(state)
        moves = [
            move for batch in legal.action_batches(state, self.rules.variant) for move in batch
        ]
        if state.actions > 1:
            return moves
        # A last flight is sure to score only if one value is left, and a last withdrawal only from
        # regions that have too many rangers. The first move stands for all that score nothing.
        certain, crowded = len(face_down_counters(state)) == 1, _crowded_bases(state)
        return moves[:1] + [
            move
            for move in moves[1:]
            if (certain or not isinstance(move, Fly))
            and (not isinstance(move, Withdraw) or crowded.issuperset(move.bases))
        ]


def _crowded_bases(state: State) -> set[int]:
    return {
        base
        for region, value in enumerate(state.values)
        if value != FACE_DOWN and state.industry >> region & 1
        if 0 < state.crowds[region] - value <= MOST_WITHDRAWN
        for base in REGIONS[region].bases
    }


CHALLENGE = Scoring
