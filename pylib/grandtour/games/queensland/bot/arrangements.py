"""The ways to set out one player's pieces, as the rows and columns of a grid of positions."""

from functools import cache
from itertools import combinations, compress

Rows = dict[int, bytes]
"""For each arrangement of one player's pieces, a byte for each column of the other player's."""


@cache
def symmetries(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """For each way to turn or flip the board, the bit of each square's image. The first is none."""
    cells = [(file, rank) for rank in range(height) for file in range(width)]
    images = [cells, [(width - 1 - file, rank) for file, rank in cells]]
    images += [[(file, height - 1 - rank) for file, rank in image] for image in images]
    if width == height:
        images += [[(rank, file) for file, rank in image] for image in images]
    return tuple(tuple(1 << rank * width + file for file, rank in image) for image in images)


class Arrangements:
    """Every set of `count` squares. Those that are images of each other share a column."""

    def __init__(self, width: int, height: int, count: int) -> None:
        size = width * height
        images = [list(map(sum, combinations(bits, count))) for bits in symmetries(width, height)]
        self.squares = dict(zip(images[0], combinations(range(size), count), strict=True))
        families = list(zip(*images, strict=True))
        is_least = [family[0] == min(family) for family in families]
        # For each symmetry, the images of the arrangements that head the columns.
        self.heads = [list(compress(image, is_least)) for image in images]
        column = {mask: number for number, mask in enumerate(self.heads[0])}
        self.columns = len(column)
        # The symmetry that takes an arrangement to the head of its column, and that column.
        self.place = {
            family[0]: (family.index(least := min(family)), column[least]) for family in families
        }
        # For each square, 0xFF in the columns that leave it empty.
        self.empty = [
            bytes([0 if head >> square & 1 else 0xFF for head in column]) for square in range(size)
        ]


def transposed(rows: Rows, down: Arrangements, across: Arrangements) -> Rows:
    """The same positions, with a row for each of `across` and the columns of `down`."""
    blocks = [b"".join([rows[mask] for mask in heads]) for heads in down.heads]
    return {
        mask: blocks[symmetry][column :: across.columns]
        for mask, (symmetry, column) in across.place.items()
    }
