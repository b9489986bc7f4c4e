"""Where the squares lie."""

from typing import Final

from grandtour.draw.boxes import Box, Point
from grandtour.games.queensland.rules import Queensland

SQUARE: Final = 100


def centre(rules: Queensland, square: int) -> Point:
    rank, file = divmod(square, rules.width)
    return (file + 0.5) * SQUARE, (rules.height - rank - 0.5) * SQUARE


def box_of(rules: Queensland, square: int) -> Box:
    x, y = centre(rules, square)
    return x - SQUARE / 2, y - SQUARE / 2, SQUARE, SQUARE


def margin(rules: Queensland) -> float:
    """For the letters and numbers. It grows with the board, so that they stay legible."""
    return 8 + 4.8 * max(rules.width, rules.height)


def frame(rules: Queensland) -> Box:
    wide = margin(rules)
    thin = round(wide / 3)
    return -wide, -thin, rules.width * SQUARE + wide + thin, rules.height * SQUARE + wide + thin
