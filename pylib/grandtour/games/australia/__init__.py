"""Australia. Comments cite the numbered rules as U1 to U55."""

from grandtour.core.rules import About

ABOUT = About(
    name="australia",
    title="Australia",
    blurb="Fly your rangers across the continent, and be there when each project is finished.",
    credit="Designed by Wolfgang Kramer and Michael Kiesling, published by Ravensburger.",
    players=range(2, 6),
    minutes="45–75",
    puzzles=100,
)
