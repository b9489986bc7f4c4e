"""The running margin after each turn from a position, on a board of any size.

The margins after all the placements are held in one integer, a byte for each square. It is a sum
over the lines of the board, so a slide changes only the terms of the lines at its two ends.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from grandtour.games.queensland.board import squares_in
from grandtour.games.queensland.rules import Board, Queensland, Turn

LEVEL = 128
"""The byte for a margin of 0. The byte 0 stands for something that cannot be."""

_REMEMBERED = 2_000


class _Line(dict[int, int]):
    """A rank, file or diagonal: for each way to fill it, its term of the sum.

    A key has the mover's pieces, and above them the opponent's.
    """

    def __init__(self, rules: Queensland, squares: tuple[int, ...]) -> None:
        self.squares = squares
        self._size = len(rules.squares)
        self.mask = sum(1 << square | 1 << square + self._size for square in squares)
        self._ones = int.from_bytes(b"\1" * self._size)
        sign = -1 if rules.misere else 1
        self._points = [sign * (gap if rules.scoring == "gaps" else 1) for gap in range(9)]

    def __missing__(self, key: int) -> int:
        if len(self) >= _REMEMBERED:
            self.clear()
        owners = [(key >> at & 1) - (key >> at + self._size & 1) for at in self.squares]
        taken = [at for at, owner in enumerate(owners) if owner]
        owners.append(0)  # Nobody owns the places just off either end.
        term = 0
        for left, right in pairwise([-1, *taken, len(self.squares)]):
            side = owners[left] if owners[left] == owners[right] else 0
            link = side and side * self._points[right - left - 1]
            term += link * self._ones
            for at in range(left + 1, right):
                gain = (owners[left] == 1) * self._points[at - left - 1]
                gain += (owners[right] == 1) * self._points[right - at - 1]
                term += (gain - link) << 8 * self.squares[at]
        self[key] = term
        return term


class Outlook:
    def __init__(self, rules: Queensland) -> None:
        self.rules = rules
        self._size = len(rules.squares)
        self._lines = [_Line(rules, squares) for squares in _whole_lines(rules)]
        self._through = [
            [(line, line.mask) for line in self._lines if square in line.squares]
            for square in range(self._size)
        ]
        self._bytes = [0xFF << 8 * square for square in range(self._size)]
        self._level = int.from_bytes(bytes([LEVEL]) * self._size)

    def placements(self, board: Board) -> Iterator[tuple[Turn, bytes]]:
        """Each legal slide, or none, with the mover's margin after a placement on each square."""
        rules, size, byte = self.rules, self._size, self._bytes
        taken = board[0] | board[1]
        own, other = board[::-1] if taken.bit_count() % 2 else board
        key = own | other << size
        margins = self._level + sum([line[key & line.mask] for line in self._lines])
        empty = (1 << 8 * size) - 1 - sum([byte[square] for square in squares_in(taken)])
        if not rules.must_slide(board):
            yield (), (margins & empty).to_bytes(size, "little")
        for origin in squares_in(own) if rules.slide != "never" else ():
            lifted, without = key ^ 1 << origin, margins
            for line, mask in self._through[origin]:
                without += line[lifted & mask] - line[key & mask]
            for end in rules.destinations(board, origin):
                slid, after = lifted | 1 << end, without
                for line, mask in self._through[end]:
                    after += line[slid & mask] - line[lifted & mask]
                yield (origin, end), (after & (empty ^ byte[end])).to_bytes(size, "little")

    def margins(self, board: Board) -> dict[Turn, int]:
        """The mover's margin on the board that each legal turn gives."""
        return {
            (*slide, square): byte - LEVEL
            for slide, row in self.placements(board)
            for square, byte in enumerate(row)
            if byte
        }


outlook = lru_cache(maxsize=2)(Outlook)


def _whole_lines(rules: Queensland) -> Iterator[tuple[int, ...]]:
    """The lines that score, each from edge to edge."""
    for rays in zip(*rules.link_rays, strict=True):
        inner = {square for ray in rays for square in ray}
        yield from ((start, *ray) for start, ray in enumerate(rays) if ray and start not in inner)
