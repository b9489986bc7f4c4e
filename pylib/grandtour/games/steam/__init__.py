"""Age of Steam. Comments cite the numbered rules: A (base game), AR (Argentina), FR (Riviera)."""

from grandtour.core.rules import About

ABOUT = About(
    name="steam",
    title="Age of Steam",
    blurb="Borrow dearly, lay track and haul goods across Argentina, the Riviera or the Rust Belt.",
    credit="Designed by Martin Wallace, developed by John Bohrer.",
    players=range(3, 7),
    minutes="90–180",
    puzzles=100,
)
