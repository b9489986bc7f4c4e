"""Niagara. Comments cite the numbered rules as N1 to N46."""

from grandtour.core.rules import About

ABOUT = About(
    name="niagara",
    title="Niagara",
    blurb="Paddle for gems above the falls, and get them home before the river takes you.",
    credit="Designed by Thomas Liesching, published by Zoch.",
    players=range(3, 6),
    minutes="20–40",
    puzzles=100,
)
