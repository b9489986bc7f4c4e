"""Squares and the lines between them. A set of squares is a bit mask, with a1 as bit 0."""

from collections.abc import Iterator, Sequence
from functools import cache

FILES = "abcdefghi"

Direction = tuple[int, int]
Rays = tuple[tuple[tuple[int, ...], ...], ...]

# One direction of each opposite pair, so that a link is found from one end only.
ORTHOGONAL: tuple[Direction, ...] = ((1, 0), (0, 1))
DIAGONAL: tuple[Direction, ...] = ((1, 1), (-1, 1))


def squares_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@cache
def both_ways(directions: tuple[Direction, ...]) -> tuple[Direction, ...]:
    return directions + tuple((-across, -up) for across, up in directions)


@cache
def square_names(width: int, height: int) -> tuple[str, ...]:
    return tuple(f"{file}{rank + 1}" for rank in range(height) for file in FILES[:width])


@cache
def square_numbers(width: int, height: int) -> dict[str, int]:
    return {name: square for square, name in enumerate(square_names(width, height))}


def written(names: Sequence[str], squares: Sequence[int]) -> str:
    return " ".join([names[square] for square in squares])


@cache
def rays(width: int, height: int, directions: tuple[Direction, ...]) -> Rays:
    """For each square, the squares in each direction from it, nearest first."""

    def ray(file: int, rank: int, across: int, up: int) -> Iterator[int]:
        while 0 <= (file := file + across) < width and 0 <= (rank := rank + up) < height:
            yield rank * width + file

    return tuple(
        tuple(tuple(ray(file, rank, *direction)) for direction in directions)
        for rank in range(height)
        for file in range(width)
    )
