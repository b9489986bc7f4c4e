"""The map under the editor's cursor, and the tools' pictures."""

from functools import cache, lru_cache
from string import ascii_lowercase

from grandtour.draw.drawing import board_svg, shown_from
from grandtour.draw.editor import ACT
from grandtour.draw.markup import Content, Markup, classes, el, join
from grandtour.games.steam.board import OFF_MAP, SYMBOLS, Chart, City, Terrain
from grandtour.games.steam.drawing import labels, pieces
from grandtour.games.steam.drawing.geometry import ORIGIN, bounds, centre, hexagon
from grandtour.games.steam.drawing.land import fare, ground, scenery
from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import Hex, hex_at, hex_name

SELECT, CITY, TOWN, LINK = "select", "city", "town", "link"
"""The tools that are not brushes. A brush goes by its symbol in a map file."""

_RULER = 34


@cache
def tools() -> dict[str, Content]:
    def stroked(d: str, cls: str) -> Markup:
        return el("path", d=d, cls=cls)

    def bare(*content: Content) -> Markup:
        return el("svg", content, viewBox="-42 -37 84 74", aria_hidden="true")

    wave = stroked("M-18,3q6,-8 12,0q6,-8 12,0q6,-8 12,0", "st-wave")
    lane = stroked("M-26,8q26,-26 52,0", "st-lane")
    brushes = {
        symbol: (
            pieces.hex_icon(wave if kind is Terrain.WATER else scenery(kind), terrain=kind),
            kind.capitalize(),
        )
        for symbol, kind in SYMBOLS.items()
    }
    return {
        **brushes,
        OFF_MAP: (bare(stroked(hexagon(ORIGIN), "hollow")), "No hex"),
        CITY: (pieces.hex_icon(pieces.city(Colour.RED, None)), "City"),
        TOWN: (pieces.hex_icon(pieces.TOWN), "Town"),
        LINK: (pieces.hex_icon(lane, terrain=Terrain.WATER), "Sea link"),
        SELECT: (bare(stroked("M-14,-30v52l13,-12l9,21l10,-4l-9,-21h17z", "st-sign")), "Select"),
    }


@lru_cache(maxsize=1024)
def _cell(at: Hex, empty: bool) -> Markup:
    cls = classes("cell", empty and "hollow")
    return el("path", d=hexagon(centre(at)), cls=cls, data_act=ACT, data_arg=f"hex:{hex_name(at)}")


@lru_cache(maxsize=64)
def _city(city: City) -> Markup:
    cubes = el(
        "text", city.cubes, y=24, cls=f"st-mark st-{city.colour} st-tally", **shown_from(0.4)
    )
    signs = (
        pieces.goods_mark(city.colour, f"translate({-11 if city.column else 0},-17) scale(1.4)"),
        city.column and pieces.placed((10, -17), pieces.die(city.column), scale=1.3),
    )
    return pieces.placed(centre(city.at), pieces.city_hex(city.colour), signs, cubes)


@lru_cache(maxsize=8)
def _rulers(width: int, height: int) -> Markup:
    """The columns' letters along the top, and the rows' numbers down the side."""
    letters = (
        el("text", letter, x=centre(hex_at(column, 0))[0], y=-48)
        for column, letter in enumerate(ascii_lowercase[:width])
    )
    numbers = (
        el("text", row + 1, x=-66, y=centre(hex_at(0, row))[1], dy="0.35em")
        for row in range(height)
    )
    return el("g", letters, numbers, cls="rulers", aria_hidden="true")


def cursor(at: Hex, words: str, chosen: bool) -> Markup:
    return el(
        "path",
        d=hexagon(centre(at), 45),
        id="cursor",
        cls=classes("cursor", not chosen and "idle"),
        tabindex=0,
        role="button",
        aria_label=f"{words}. The arrow keys move, and Enter uses the tool.",
        data_cursor=True,
        data_act=ACT,
        data_arg=f"hex:{hex_name(at)}",
    )


def board(chart: Chart, pointer: Markup, anchor: Hex | None, brush: bool) -> Markup:
    """`pointer` is the cursor, and `anchor` is a stop that waits for a second hex."""
    # The whole grid is shown, and names need not be set anew for each stroke.
    grid = chart._replace(title="", rows=("." * len(chart.rows[0]),) * len(chart.rows))
    stops = join(
        (pieces.placed(centre(town.at), pieces.TOWN) for town in chart.towns),
        map(_city, chart.cities),
        (fare(chart, index) for index in range(len(chart.sea_links))),
    )
    cells = (
        _cell(hex_at(column, row), symbol == OFF_MAP)
        for row, symbols in enumerate(chart.rows)
        for column, symbol in enumerate(symbols)
    )
    left, top, width, height = bounds(grid)
    return board_svg(
        (left - _RULER, top - _RULER, width + _RULER, height + _RULER),
        f"Map: {chart.title}",
        el("g", stops, labels.names(grid), cls="decor", aria_hidden="true"),
        el("g", cells, aria_hidden="true"),
        land=(_rulers(len(chart.rows[0]), len(chart.rows)), ground(chart)),
        marks=(
            el("path", d=anchor is not None and hexagon(centre(anchor), 52), cls="anchor"),
            pointer,
        ),
        id=f"grid-{len(chart.rows[0])}-{len(chart.rows)}",  # A new size gets a new view.
        cls="st-map",
        data_zoom=True,
        data_brush=brush,
    )
