"""The parts of the board that never change: forest, river, island, dock and falls.

They reach well beyond the board's box, so that a window of any shape is filled.
"""

from collections.abc import Iterable
from functools import cache
from random import Random

from grandtour.draw.markup import Markup, el, join
from grandtour.games.niagara.board import SITE, SPACES
from grandtour.games.niagara.drawing.geometry import CENTRES, LIP, SITES, half_width

_LEFT_BANK = (
    "M70,-400V40C70,95 172,72 178,125C182,175 146,225 143,285C141,345 160,380 156,420"
    f"C152,458 50,446 26,500C12,535 10,590 10,{LIP}"
)
_RIGHT_BANK = (
    "H590C590,590 588,535 574,500C550,446 446,462 430,415C418,378 402,345 402,285"
    "C402,225 436,180 434,125C432,76 530,95 530,40V-400z"
)
_ISLAND = (
    f"M300,468C335,474 352,505 357,545C361,580 368,605 366,{LIP + 4}H234"
    "C232,605 239,580 243,545C248,505 265,474 300,468z"
)
_CURRENTS = (
    "M205,90C215,180 170,230 172,300S200,440 110,470S40,560 38,625",
    "M300,90C305,180 268,230 270,300S290,430 190,475S130,560 126,625",
    "M330,90C335,180 298,230 300,300S320,430 410,475S470,560 474,625",
    "M405,90C410,180 374,230 376,300S400,440 490,470S560,560 562,625",
)


def _blobs(spots: Iterable[tuple[float, float, float]], cls: str) -> Markup:
    """Many circles as one path, which keeps the page small."""
    circles = (f"M{x:.0f},{y - r:.0f}a{r:.0f},{r:.0f} 0 1 0 .1,0" for x, y, r in spots)
    return el("path", d="".join(circles), cls=cls)


def _open_ground(x: float, y: float) -> bool:
    """Whether the river, a site or a sign needs this spot."""
    if y < 100:
        return 40 < x < 560
    return -18 < x < (618 if y > 425 else 565)


def _forest(rng: Random) -> Markup:
    grid = [(x, y) for y in range(-110, LIP - 20, 36) for x in range(-290, 900, 38)]
    spots = [(x + rng.uniform(-15, 15), y + rng.uniform(-15, 15)) for x, y in grid]
    trees = [(x, y, rng.uniform(17, 28)) for x, y in spots if not _open_ground(x, y)]
    layers = []
    for shade, stand in enumerate((trees[::2], trees[1::2], trees[5::11])):
        layers += [
            _blobs([(x + 3, y + 5, r) for x, y, r in stand], "n-shade"),
            _blobs(stand, f"n-tree tone-{shade}"),
            _blobs([(x - r / 4, y - r / 4, r / 2) for x, y, r in stand], "n-crown"),
        ]
    return join(layers)


def _falls(rng: Random) -> Markup:
    cracks = "".join(
        f"M{x},{LIP + rng.randrange(4, 14)}v{rng.randrange(10, 26)}" for x in range(-300, 900, 19)
    )
    sheets = [(10, 234), (366, 590)]
    curtain = "".join(f"M{a},{LIP - 2}H{b}l3,46H{a - 3}z" for a, b in sheets)
    streaks = "".join(
        f"M{x},{LIP - rng.randrange(8)}v48" for a, b in sheets for x in range(a + 6, b, 11)
    )
    foam = [
        (x, LIP + rng.uniform(40, 50), rng.uniform(8, 16))
        for a, b in sheets
        for x in range(a - 6, b + 12, 13)
    ]
    return join(
        el("rect", x=-600, y=LIP, width=1800, height=44, cls="n-cliff"),
        el("path", d=cracks, cls="n-cracks"),
        el("rect", x=-600, y=LIP + 42, width=1800, height=500, cls="n-pool"),
        el("path", d=curtain, cls="n-curtain"),
        el("path", d=streaks, cls="n-streaks"),
        _blobs([(x + 5, y + 9, r * 1.4) for x, y, r in foam], "n-mist"),
        _blobs(foam, "n-foam"),
    )


def _meadow(rng: Random) -> Markup:
    spots = [(rng.uniform(455, 555), y) for y in range(116, 440, 24)]
    tufts = "".join(f"M{x:.0f},{y}l-4,-7m4,7v-9m0,9l4,-7" for x, y in spots)
    return el("path", d=tufts, cls="n-tufts")


def _jetties() -> Markup:
    """One from each site to each space that reaches it."""
    lines = []
    for space in SPACES:
        if (site := SITE[space]) is not None:
            (x, y), shore = CENTRES[space], SITES[site][0]
            lines.append(f"M{shore},{y}H{x + (half_width(space) - 2) * (1 if x < shore else -1)}")
    return join(el("path", d="".join(lines), cls=part) for part in ("n-jetty", "n-jetty boards"))


def _dock() -> Markup:
    planks = "".join(f"M{x},8v72" for x in range(114, 500, 18))
    posts = [(x, y, 6.0) for x in (98, 502) for y in (10, 78)]
    return join(
        el("rect", x=99, y=13, width=408, height=73, rx=5, cls="n-shade"),
        el("path", d="M30,26H570V62H30z", cls="n-planks"),
        el("rect", x=96, y=8, width=408, height=72, rx=4, cls="n-planks"),
        el("path", d=planks, cls="n-seams"),
        _blobs(posts, "n-post"),
        el("text", "Dock", x=63, y=50, cls="n-dock-name"),
    )


@cache
def land() -> Markup:
    rng = Random(2004)
    return el(
        "g",
        el("rect", x=-600, y=-400, width=1800, height=LIP + 400, cls="n-grass"),
        el("path", d=_LEFT_BANK + _RIGHT_BANK, cls="n-shore"),
        el("path", d=_LEFT_BANK + _RIGHT_BANK, cls="n-water"),
        el("path", d="".join(_CURRENTS), cls="n-current"),
        el("path", d=_ISLAND, cls="n-island"),
        _meadow(rng),
        _jetties(),
        _forest(rng),
        _falls(rng),
        _dock(),
        aria_hidden="true",
    )
