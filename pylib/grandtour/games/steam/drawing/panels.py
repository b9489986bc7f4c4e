"""What lies beside the map: the goods display, the income track, the key and the tiles."""

from functools import lru_cache

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.drawing import Panel
from grandtour.draw.marks import icon
from grandtour.draw.markup import Markup, el, join
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.geometry import ORIGIN
from grandtour.games.steam.drawing.income import income_panel
from grandtour.games.steam.drawing.key import key
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.drawing.words import stop
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES_OF, COLUMNS, LETTERS, Colour
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.phases.growth import city_fed_by
from grandtour.games.steam.state import State
from grandtour.games.steam.tiles import DISCS, Stock, tiles_left


def panels(game: Game, scene: SteamScene) -> list[Panel]:
    state = scene.state
    return [
        Panel("Goods", display(game, state)),
        Panel("Income", income_panel(state.players, tuple(scene.names))),
        Panel("Key", join(key(game), tiles(state.network.stock)), open=False),
    ]


@lru_cache(maxsize=128)
def column_head(game: Game, column: str, at: Hex | None) -> Markup:
    colour = None
    if column in LETTERS:
        colour = pieces.new_city_colour(column)
    elif at is not None:
        colour = game.cities[at].colour
    name = (
        stop(game, at) if at is not None else "No city" if colour is None else f"New city {column}"
    )
    return join(
        icon(pieces.placed(ORIGIN, pieces.die(column), scale=2)),
        unseen(f"Die {pieces.die_of(column)[1]}: "),
        colour is not None and (pieces.city_icon(colour), unseen(f"{colour} city ")),
        el("span", name, cls="st-feeds"),
    )


@lru_cache(maxsize=8)
def cube_box(colour: Colour | None) -> Markup:
    inside = colour is not None and (pieces.cube_icon(colour), unseen(f" {colour}"))
    return el("span", inside, cls="st-box")


@lru_cache(maxsize=128)
def _row(game: Game, column: str, at: Hex | None, cubes: tuple[Colour | None, ...]) -> Markup:
    return el(
        "li",
        column_head(game, column, at),
        map(cube_box, cubes),
        cls="idle" if at is None else None,
    )


def display(game: Game, state: State) -> Markup:
    def row(column: str) -> Markup:
        cubes = tuple(state.display[box] for box in BOXES_OF[column])
        return _row(game, column, city_fed_by(game, state, column), cubes)

    halves = (
        el("ul", (row(c) for c in COLUMNS if pieces.die_of(c)[0] == dark), aria_label=name)
        for dark, name in ((False, "Light dice"), (True, "Dark dice"))
    )
    note = (
        f"Each round, {game.players} light and {game.players} dark dice each send the first "
        "cube of their rows to its city. A new city gets none until it is placed. "
        f"The bag holds {counted(sum(state.bag), 'cube')}."
    )
    return join(el("div", halves, cls="st-display"), el("p", note, cls="note"))


@lru_cache(maxsize=4)
def tiles(stock: Stock) -> Markup:
    kinds = [(pieces.tile_shape(t), t.shape, left) for t, left in tiles_left(stock).items()]
    items = (
        el(
            "li",
            pieces.hex_icon(shape),
            unseen(f"{name}: "),
            left,
            title=name,
            cls=None if left else "gone",
        )
        for shape, name, left in (*kinds, (pieces.TOWN, "town disc", stock[DISCS]))
    )
    note = "A town with two or four exits takes a town disc (the last above) and a track tile."
    return join(
        el("p", el("b", "Tiles left")), el("ul", items, cls="st-stock"), el("p", note, cls="note")
    )
