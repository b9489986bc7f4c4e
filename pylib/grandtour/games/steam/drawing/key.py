"""The key to the map: what each thing is, and what ground costs."""

from collections.abc import Iterator
from functools import lru_cache

from grandtour.draw.markup import Content, Markup, el, join
from grandtour.games.steam.board import Terrain
from grandtour.games.steam.drawing import cubes, pieces, weather
from grandtour.games.steam.drawing.geometry import ORIGIN, bend, path
from grandtour.games.steam.drawing.land import scenery
from grandtour.games.steam.game import GROUND_PRICES, Game
from grandtour.games.steam.goods import Colour
from grandtour.games.steam.riviera import Riviera


@lru_cache(maxsize=4)
def key(game: Game) -> Markup:
    def items(entries: Iterator[tuple[Markup, Content]], cls: str) -> Markup:
        return el(
            "ul", (el("li", picture, el("span", words)) for picture, words in entries), cls=cls
        )

    return join(items(_pieces(game), "st-key"), items(_grounds(game), "st-key grounds"))


def _bare(*content: Content) -> Markup:
    return el("svg", content, viewBox="-44 -43 88 82", cls="st-hex", aria_hidden="true")


def _pieces(game: Game) -> Iterator[tuple[Markup, Content]]:
    straight = path([bend(ORIGIN, 1, 4)])
    yield (
        _bare(cubes.city_with(Colour.BLUE, (Colour.RED, Colour.YELLOW))),
        (el("b", "City."), " This one takes blue cubes, and has a red and a yellow to send."),
    )
    yield (
        _bare(pieces.placed((0, 14), cubes.coming_tab("L3", (Colour.PURPLE, Colour.RED)), scale=2)),
        (
            el("b", "Coming goods."),
            " The next light 3 brings this city the purple cube, and the one after it the red.",
        ),
    )
    if game.towns:
        yield pieces.hex_icon(pieces.TOWN), (el("b", "Town."), " A stop that takes no cubes.")
    yield (
        pieces.hex_icon(pieces.rails(straight, 3), pieces.token(3)),
        (el("b", "Track"), " has its owner’s colour and token. It carries cubes of any colour."),
    )
    yield pieces.hex_icon(pieces.rails(straight, None)), (el("b", "Grey track"), " is nobody’s.")
    if game.chart.sea_links:
        lane = el("path", d=straight, cls="st-lane")
        yield (
            pieces.hex_icon(lane, terrain=Terrain.WATER),
            (el("b", "Sea link."), " Bought whole, at the price shown."),
        )
    if weather.has_fire(game.chart):
        yield (
            pieces.hex_icon(pieces.FLAME, terrain=Terrain.PAMPA),
            (
                el("b", "Fire"),
                " adds $1 to a tile, and becomes a red cube. The dial shows the wind.",
            ),
        )


def _grounds(game: Game) -> Iterator[tuple[Markup, Content]]:
    for terrain, price in GROUND_PRICES.items():
        if game.hexes_of(terrain):
            limit = terrain is Terrain.COAST and isinstance(game, Riviera) and ", Engineer only"
            picture = pieces.hex_icon(scenery(terrain), terrain=terrain)
            yield picture, (f"{terrain.capitalize()} ", el("b", f"${price}"), limit)
