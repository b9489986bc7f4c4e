"""Queensland as numbers."""

from grandtour.adapters.features.base import Features, Parts, Plane
from grandtour.core.rules import Picks
from grandtour.games.queensland.board import squares_in
from grandtour.games.queensland.rules import Board, Queensland

_LONGEST_RUN = 3


class QueenslandFeatures(Features[Queensland, Board]):
    good_score = 10

    def planes(self) -> dict[str, Plane]:
        return {
            # X, O, the piece that is picked, and where it slides to; by rank, then by file.
            "board": Plane((4, self.rules.height, self.rules.width)),
            "in_hand": Plane((2,)),
        }

    def write(self, view: Board, picked: Picks, out: Parts) -> None:
        rules, board = self.rules, out["board"].reshape(4, -1)
        for seat, pieces in enumerate(view):
            board[seat, list(squares_in(pieces))] = 1
            out["in_hand"][seat] = 1 - pieces.bit_count() / rules.pieces
        for layer, square in enumerate(picked, 2):
            board[layer, rules.squares.index(square)] = 1

    def most_picks(self) -> int:
        return _LONGEST_RUN * 2 * self.rules.pieces


FEATURES = QueenslandFeatures
