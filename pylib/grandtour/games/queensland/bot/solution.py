"""The margin (Q23) of every position of a small variant, worked out from the last turn back.

The positions of a ply form a grid: a row for each arrangement of the mover's pieces, and a column
for each of the opponent's. A turn changes the row but not the column, so a whole row is dealt with
at once, as one big integer. A cell is a byte, which is 0 where the two arrangements overlap.
"""

from functools import lru_cache, reduce
from itertools import combinations
from math import comb
from operator import or_

from grandtour.games.queensland.board import squares_in
from grandtour.games.queensland.bot.arrangements import Arrangements, Rows, symmetries, transposed
from grandtour.games.queensland.bot.judge import LEVEL
from grandtour.games.queensland.rules import Board, Queensland, Turn

# A variant is solved if it is within either limit. The work goes by cells, many of which are no
# position on a crowded board.
MOST_POSITIONS = 5_000_000
MOST_CELLS = 8_000_000

_BITS_SET = bytes(byte.bit_count() for byte in range(256))


def is_small(rules: Queensland) -> bool:
    size, plies = len(rules.squares), range(2 * rules.pieces + 1)
    positions = sum(comb(size, ply) * comb(ply, ply // 2) for ply in plies)
    cells = sum(comb(size, ply // 2) * comb(size, (ply + 1) // 2) for ply in plies)
    images = len(symmetries(rules.width, rules.height))
    return positions <= MOST_POSITIONS or cells // images <= MOST_CELLS


class Solution:
    def __init__(self, rules: Queensland) -> None:
        self.rules = rules
        sets = [Arrangements(rules.width, rules.height, n) for n in range(rules.pieces + 1)]
        self._places = [arrangements.place for arrangements in sets]
        # By ply: the margins for the player who has just moved, who has the rows.
        self._after = {2 * rules.pieces: _final_margins(rules, sets[-1])}
        for ply in range(2 * rules.pieces - 1, 0, -1):
            mover, waiting = sets[ply // 2], sets[(ply + 1) // 2]
            best = _best_turns(rules, self._after[ply + 1], mover, waiting)
            self._after[ply] = transposed(best, mover, waiting)

    def margins(self, board: Board) -> dict[Turn, int]:
        """The final margin of each legal turn, for the mover."""
        ply = (board[0] | board[1]).bit_count()
        own, other = board[::-1] if ply % 2 else board
        symmetry, column = self._places[other.bit_count()][other]
        image = symmetries(self.rules.width, self.rules.height)[symmetry].__getitem__
        pieces, rows = sum(map(image, squares_in(own))), self._after[ply + 1]
        return {
            turn: rows[pieces ^ sum(map(image, turn))][column] - LEVEL
            for turn in self.rules.moves(board)
        }


_solve = lru_cache(maxsize=3)(Solution)


def solution(rules: Queensland) -> Solution | None:
    """The solution of this variant, from any starting position; None if it is too large."""
    if not is_small(rules):
        return None
    return _solve(Queensland(rules.players, {**rules.options, "board": ""}, rules.edition))


def _final_margins(rules: Queensland, full: Arrangements) -> Rows:
    """The finished boards. A row's own score is a sum of links, each 0 in columns that cut it."""
    ones = int.from_bytes(b"\1" * full.columns)
    empty = [int.from_bytes(columns) for columns in full.empty]
    links = {}
    for ends in combinations(range(len(rules.squares)), 2):
        for link in rules.links((1 << ends[0] | 1 << ends[1], 0), 0):
            points = link.points * ones
            for square in link.gap:
                points &= empty[square]
            links[ends] = sum(1 << square for square in link.gap), points
    own = {}
    for mask, squares in full.squares.items():
        in_line = filter(None, map(links.get, combinations(squares, 2)))
        own[mask] = sum([points for gap, points in in_line if not gap & mask])
    other = transposed({mask: row.to_bytes(full.columns) for mask, row in own.items()}, full, full)
    margins, level = {}, LEVEL * ones
    for mask, squares in full.squares.items():
        lead = own[mask] - int.from_bytes(other[mask])
        row = level - lead if rules.misere else level + lead
        for square in squares:
            row &= empty[square]
        margins[mask] = row.to_bytes(full.columns)
    return margins


class _Tallies:
    """Margins in unary, so that `|` takes the greater of two in every column at once.

    A byte holds eight steps; if the rows have more values, each becomes several bands, end to end.
    """

    def __init__(self, rows: Rows, columns: int) -> None:
        values = b"\0"
        for row in rows.values():
            if new := row.translate(None, values):
                values = bytes(sorted({*values, *new}))
        steps = [max(0, values.find(byte)) for byte in range(256)]
        self._bands = [
            bytes((1 << min(8, max(0, step - below))) - 1 for step in steps)
            for below in range(0, len(values) - 1, 8)
        ]
        self._negated = bytes(-byte % 256 for byte in values).ljust(256, b"\0")
        self._columns = columns

    def encode(self, row: bytes) -> int:
        return int.from_bytes(b"".join([row.translate(band) for band in self._bands]))

    def spread(self, columns: bytes) -> int:
        """A mask of columns, for every band."""
        return int.from_bytes(columns * len(self._bands))

    def negated(self, tally: int) -> bytes:
        """A row of bytes again, with the margins as the opponent sees them."""
        columns = self._columns
        steps = tally.to_bytes(columns * len(self._bands)).translate(_BITS_SET)
        if len(self._bands) > 1:
            bands = [int.from_bytes(steps[n : n + columns]) for n in range(0, len(steps), columns)]
            steps = sum(bands).to_bytes(columns)
        return steps.translate(self._negated)


def _best_two(tallies: list[int]) -> tuple[int, int]:
    first = second = 0
    for tally in tallies:
        second |= first & tally
        first |= tally
    return first, second


def _best_turns(rules: Queensland, after: Rows, mover: Arrangements, waiting: Arrangements) -> Rows:
    """The margins one ply earlier, with rows for the mover, as the waiting player sees them.

    Each arrangement's best placement is found once, and is then offered to all the arrangements
    that can slide into it: the work is the sum of slides and placements, not their product.
    """
    tallies = _Tallies(after, waiting.columns)
    rows = {mask: tallies.encode(row) for mask, row in after.items()}
    empty = [tallies.spread(columns) for columns in waiting.empty]
    bits = [1 << square for square in range(len(rules.squares))]
    mandatory = rules.slide == "mandatory"
    best = dict.fromkeys(mover.squares, 0)
    for mask, squares in mover.squares.items():
        placements = [rows[mask | bit] for bit in bits if not mask & bit]
        first, second = _best_two(placements) if mandatory else (reduce(or_, placements), 0)
        can_slide = 0
        for end in squares if rules.slide != "never" else ():
            rest = mask ^ bits[end]
            for ray in rules.slide_rays[end]:
                reach = first
                for origin in ray:
                    if mask & (bit := bits[origin]):
                        break
                    reach &= empty[origin]
                    if mandatory:
                        can_slide |= reach
                        # Q7: where the vacated square is the best, the second best must do.
                        best[rest | bit] |= reach & (second | first ^ rows[mask | bit])
                    else:
                        best[rest | bit] |= reach
        best[mask] |= first ^ can_slide  # Q17
    return {mask: tallies.negated(tally) for mask, tally in best.items()}
