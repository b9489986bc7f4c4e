"""Niagara's puzzles: land gems in this turn, or by the next whatever comes in between."""

from collections.abc import Iterable

from grandtour.bots.puzzles import Challenge
from grandtour.core.tuples import put
from grandtour.core.words import counted
from grandtour.games.niagara.board import DEPTH, FALLEN
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import CARDS_IN, CLOUD, Phase, State
from grandtour.games.niagara.steps import Buy, Plain, Step

_OWN_TURN = Phase.REVEAL, Phase.PADDLE, Phase.CLOUD


class Landing(Challenge[Niagara, State, Step]):
    """With two turns, the solver is the next to hold the ring, and so opens the next round."""

    def goal(self, target: int) -> str:
        gems = "a gem" if target == 1 else f"{target} gems"
        if self.turns == 1:
            return f"Get {gems} home in this turn."
        return (
            f"Get {gems} home by the end of your next turn, whatever the river and your rivals do."
        )

    def shortfall(self, most: int) -> str:
        if most > 0:
            return f"Only {counted(most, 'gem')} can be sure to get home in time."
        return "No gem is sure to get home in time."

    def achieved(self, state: State) -> int:
        return sum(state.collected[self.seat]) - sum(self.start.collected[self.seat])

    def is_over(self, state: State) -> bool:
        if state.phase is Phase.OVER:
            return True
        last = state.round - self.start.round == self.turns - 1
        waiting = state.phase in (Phase.BUY, Phase.CHOOSE)
        return last and not waiting and not (state.seat == self.seat and state.phase in _OWN_TURN)

    def refusal(self, state: State, move: Step) -> str:
        if isinstance(move, Buy) and Plain.PASS in self.rules.moves(state):
            return "A new canoe could land no gem in time, so this puzzle does without."
        return ""

    def moves(self, state: State) -> Iterable[Step]:
        return [move for move in self.rules.moves(state) if not self.refusal(state, move)]

    def proven(self, state: State) -> int | None:
        """With no canoe that a card could bring home, there is nothing to search."""
        if state.round == self.start.round or state.phase is not Phase.CHOOSE:
            return None
        most = max([card % CLOUD for card in CARDS_IN[state.hands[self.seat]]])
        places = state.canoes(self.seat)
        stranded = all(place == FALLEN or not 0 < DEPTH[place] <= most for place in places)
        return self.achieved(state) if stranded else None

    def replies(self, state: State) -> Iterable[tuple[State, Step]]:
        if state.phase is Phase.REVEAL:
            return (
                (state._replace(cards=put(state.cards, state.seat, card)), Plain.REVEAL)
                for card in CARDS_IN[state.hands[state.seat]]
            )
        moves = self.rules.moves(state)
        # The puzzle ends before a card of the next round is turned up, or a canoe bought is used.
        idle = state.phase in (Phase.CHOOSE, Phase.BUY)
        return ((state, move) for move in (moves[-1:] if idle else moves))


CHALLENGE = Landing
