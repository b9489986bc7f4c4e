"""Queensland. Comments cite the numbered rules as Q1 to Q24."""

from grandtour.core.rules import About

ABOUT = About(
    name="queensland",
    title="Queensland",
    blurb="Slide a queen, place a queen, and stake out the open ground between them.",
    credit="Designed by James Ernest, published by Cheapass Games.",
    players=range(2, 3),
    minutes="5–20",
    solo_seat=1,
    puzzles=100,
)
