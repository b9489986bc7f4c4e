"""The parts of the board that never change: forest, river, island, dock and falls.

They reach well beyond the board's box, so that a window of any shape is filled.
"""

from collections.abc import Iterable
from functools import cache
from random import Random

from grandtour.draw.markup import Markup, el, join
from grandtour.games.niagara.board import DOCK, SITE, SPACES
from grandtour.games.niagara.drawing.geometry import BOXES, LIP, SITES, WIDTH
from grandtour.games.niagara.drawing.pieces import at

_RIVER = (
    "M-500,0H340C384,0 394,14 392,38C390,70 356,62 351,92C347,122 310,116 305,146"
    f"C301,174 277,174 277,203C277,232 330,226 364,228C392,230 394,256 394,290V{LIP}"
    "H-4V290C-4,256 -2,230 26,228C60,226 113,232 113,203C113,174 137,174 140,146"
    "C143,114 186,122 188,92C190,66 160,64 130,64H-500z"
)
_ISLAND = f"M195,240C222,240 233,252 233,280V{LIP + 2}H157V280C157,252 168,240 195,240z"
_BEACH = "M-34,-5C-34,-20 -20,-22 0,-21S34,-20 34,-4S29,21 0,21S-34,13 -34,-5z"
_SHEETS = ((-4, 157), (233, 394))

# Where each arrow of the current lies, and how far it is turned from pointing right.
_CURRENT = ((236, 26, 0), (356, 62, 120), (186, 122, 125), (132, 176, 115))


def _blobs(spots: Iterable[tuple[float, float, float]], cls: str) -> Markup:
    """Many circles as one path, which keeps the page small."""
    circles = (f"M{x:.0f},{y - r:.0f}a{r:.0f},{r:.0f} 0 1 0 .1,0" for x, y, r in spots)
    return el("path", d="".join(circles), cls=cls)


def _wooded(x: float, y: float) -> bool:
    if y < -22 or x > WIDTH + 22:
        return True
    return (x < -22 and y > 84) or (x > 372 and 84 < y < 112)


def _forest(rng: Random) -> Markup:
    grid = [(x, y) for y in range(-130, LIP - 12, 27) for x in range(-230, 630, 29)]
    spots = [(x + rng.uniform(-9, 9), y + rng.uniform(-9, 9)) for x, y in grid]
    trees = [(x, y, rng.uniform(12, 19)) for x, y in spots if _wooded(x, y)]
    stands = trees[::2], trees[1::2], trees[5::11]
    return join(
        (
            _blobs(stand, f"n-tree tone-{tone}"),
            _blobs([(x - r / 4, y - r / 4, r / 2) for x, y, r in stand], "n-crown"),
        )
        for tone, stand in enumerate(stands)
    )


def _falls(rng: Random) -> Markup:
    cracks = "".join(
        f"M{x},{LIP + rng.randrange(3, 9)}v{rng.randrange(5, 13)}" for x in range(-240, 640, 13)
    )
    curtain = "".join(f"M{a},{LIP - 1}H{b}l2,26H{a - 2}z" for a, b in _SHEETS)
    streaks = "".join(
        f"M{x},{LIP + rng.randrange(6)}v{rng.randrange(10, 22)}"
        for a, b in _SHEETS
        for x in range(a + 4, b, 7)
    )
    foam = [
        (x, LIP + rng.uniform(23, 29), rng.uniform(5, 9))
        for a, b in _SHEETS
        for x in range(a - 4, b + 8, 8)
    ]
    return join(
        el("rect", x=-500, y=LIP, width=1400, height=26, cls="n-cliff"),
        el("path", d=cracks, cls="n-cracks"),
        el("rect", x=-500, y=LIP + 24, width=1400, height=400, cls="n-pool"),
        el("path", d=curtain, cls="n-curtain"),
        el("path", d=streaks, cls="n-streaks"),
        _blobs([(x + 3, y + 6, r * 1.4) for x, y, r in foam], "n-mist"),
        _blobs(foam, "n-foam"),
    )


def _jetties() -> Markup:
    """One from each site to each space that reaches it."""
    lines = []
    for space in SPACES:
        if (site := SITE[space]) is not None:
            (left, _, width, _), (x, y) = BOXES[space], SITES[site]
            lines.append(f"M{x},{y - 4}H{left + 3 if x < left else left + width - 3}")
    return join(el("path", d="".join(lines), cls=part) for part in ("n-jetty", "n-jetty boards"))


def _dock() -> Markup:
    x, y, width, height = BOXES[DOCK]
    planks = "".join(f"M{seam},{y}v{height}" for seam in range(int(x) + 12, int(x + width), 12))
    return join(
        el("rect", x=x, y=y, width=width, height=height, rx=3, cls="n-planks"),
        el("path", d=planks, cls="n-seams"),
        _blobs([(x + a, y + b, 3.5) for a in (1, width - 1) for b in (1, height - 1)], "n-post"),
        el("text", "Dock", x=x + width / 2, y=y + height - 2, cls="n-dock-name"),
    )


@cache
def land() -> Markup:
    rng = Random(2004)
    arrows = (
        at(x, y, el("path", d="M-3,-5l5,5l-5,5", transform=f"rotate({turn})", cls="n-current"))
        for x, y, turn in _CURRENT
    )
    return el(
        "g",
        el("rect", x=-500, y=-400, width=1400, height=LIP + 400, cls="n-grass"),
        el("path", d=_RIVER, cls="n-shore"),
        el("path", d=_RIVER, cls="n-water"),
        el("path", d=_ISLAND, cls="n-island"),
        arrows,
        _forest(rng),
        _jetties(),
        (at(x, y, el("path", d=_BEACH, cls="n-beach")) for x, y in SITES),
        _falls(rng),
        _dock(),
        aria_hidden="true",
    )
