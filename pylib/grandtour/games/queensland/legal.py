"""Lists turns, of which a large board has thousands, by sifting rows that are made once."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import compress, product
from typing import Generic, TypeVar

from grandtour.games.queensland.board import (
    Direction,
    Rays,
    both_ways,
    rays,
    square_names,
    squares_in,
    written,
)

T = TypeVar("T")

_Slides = list[list[tuple[int, list[T]]]]
"""For each ray from a square: each destination, with the turn for every square to place on."""

_CLEAR = [bits[::-1] for bits in product((True, False), repeat=8)]
"""For each byte, which of its bits are 0, the lowest first."""


class Listing(Generic[T]):
    """`form` gives a turn as it is to be listed."""

    def __init__(self, slide_rays: Rays, form: Callable[[tuple[int, ...]], T]) -> None:
        self._rays, self._form = slide_rays, form
        self._squares = range(len(slide_rays))
        self._bytes = -(-len(slide_rays) // 8)
        self._placements = [form((square,)) for square in self._squares]
        self._slides: dict[int, _Slides[T]] = {}

    def _slides_from(self, origin: int) -> _Slides[T]:
        self._slides[origin] = [
            [(to, [self._form((origin, to, square)) for square in self._squares]) for to in ray]
            for ray in self._rays[origin]
            if ray
        ]
        return self._slides[origin]

    def turns(self, taken: int, sliders: int, must_slide: bool) -> list[T]:
        empty: list[bool] = []
        for byte in taken.to_bytes(self._bytes, "little"):
            empty += _CLEAR[byte]
        found = [] if must_slide else list(compress(self._placements, empty))
        # The vacated square is not among the empty ones, which is as Q7 wants it.
        for origin in squares_in(sliders):
            for ray in self._slides.get(origin) or self._slides_from(origin):
                for to, turns in ray:
                    if not empty[to]:
                        break
                    empty[to] = False
                    found += compress(turns, empty)
                    empty[to] = True
        return found


@lru_cache(maxsize=4)
def listings(
    width: int, height: int, directions: tuple[Direction, ...]
) -> tuple[Listing[tuple[int, ...]], Listing[str]]:
    """Of turns, and of their notation."""
    slides = rays(width, height, both_ways(directions))
    return Listing(slides, tuple), Listing(slides, partial(written, square_names(width, height)))
