"""What a player adds to the judge's opinion of a move, in log-odds of winning."""

from typing import NamedTuple

from grandtour.games.niagara.board import DEPTH
from grandtour.games.niagara.state import CLOUD
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Step


class Weights(NamedTuple):
    haste: float = 0
    """For taking a gem, needed or not."""
    spite: float = 0
    """For stealing it."""
    depth: float = 0
    """For each space further down the river."""
    freedom: float = 0
    """For keeping a card, by its number."""
    rebuy: float = 0
    """For buying a canoe back."""

    def of(self, move: Step) -> float:
        if isinstance(move, Paddle):
            taking = self.haste * (move.gem is not None) + self.spite * (move.victim is not None)
            return taking + self.depth * DEPTH[move.to or 0]
        if isinstance(move, Choose):
            return -self.freedom * (move.card % CLOUD)
        return self.rebuy * isinstance(move, Buy)
