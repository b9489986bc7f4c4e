"""The rules for a newcomer. Figures come from the engine's tables, and pictures from the board."""

from collections.abc import Iterator

from grandtour.draw.blocks import bullets, figure, table
from grandtour.draw.drawing import as_figure
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.draw.words import listed
from grandtour.games.steam import notation
from grandtour.games.steam.board import Chart, City, Terrain, Town
from grandtour.games.steam.drawing import marks, pieces
from grandtour.games.steam.drawing.board import draw_board
from grandtour.games.steam.drawing.income import bands
from grandtour.games.steam.drawing.land import draw_map, scenery
from grandtour.games.steam.drawing.weather import has_fire
from grandtour.games.steam.drawing.words import ACTIONS
from grandtour.games.steam.game import GROUND_PRICES, Game
from grandtour.games.steam.goods import COLOURS, Colour, Cube
from grandtour.games.steam.hexes import hex_at
from grandtour.games.steam.network import Network
from grandtour.games.steam.phases.building import tile_price
from grandtour.games.steam.phases.shares import SHARE_PRICE
from grandtour.games.steam.riviera import COAST_ALLOWANCE, Riviera
from grandtour.games.steam.state import BEST_LOCOMOTIVE, MOST_SHARES, Phase, Player, State
from grandtour.games.steam.steps import Build, Deliver
from grandtour.games.steam.tiles import TILES, Kind

_SAMPLES = {
    tile.kind: tile for tile in TILES if tile.name in ("n-s", "n-se s-nw", "n-s ne-sw", "town s")
}
_TRACK_KINDS = (Kind.SIMPLE, Kind.COEXISTING, Kind.CROSSING)

_EXAMPLE = Chart(
    title="An example",
    rule_set="standard",
    own_design=True,
    wind=(),
    rows=("..^^.r...", ".....r...", "....r...~"),
    cities=(
        City(hex_at(0, 1), "Ashby", Colour.RED, "L1", 0),
        City(hex_at(5, 1), "Corby", Colour.YELLOW, "L2", 0),
        City(hex_at(8, 1), "Derwent", Colour.BLUE, "D1", 0),
    ),
    towns=(Town(hex_at(2, 1), "Brook"),),
    sea_links=(),
)
_EXAMPLE_TRACK = (
    (0, "b2 ne-nw"),
    (0, "c2 town se sw"),
    (0, "d2 ne-nw"),
    (0, "e2 se-sw"),
    (1, "g2 ne-sw"),
    (1, "h1 se-sw"),
    (1, "g3 se-nw"),
)


def _example(delivery: bool) -> Markup:
    game = Game(_EXAMPLE, 3)
    network = Network({city.at: city.colour for city in _EXAMPLE.cities})
    for seat, words in _EXAMPLE_TRACK:
        build = notation.parse(f"build {words}")
        assert isinstance(build, Build)
        network, _ = network.with_tile(build.at, build.tile, seat)
    cube = Cube(_EXAMPLE.cities[0].at, Colour.BLUE)
    state = State(Phase.MOVE, (0,), (Player(),) * 3, network, goods=(cube,))
    move = Deliver(*cube, (2, 2, 1))
    shown = delivery and marks.delivery(game.chart, state, move)
    return as_figure(draw_board(game, Scene(state, ()), shown))


def _section(title: str, *parts: Content) -> Markup:
    """Plain text among the parts becomes a paragraph."""
    blocks = (el("p", part) if type(part) in (str, tuple) else part for part in parts)
    return join(el("h3", title), blocks)


def rules_page(game: Game) -> Markup:
    start = Player()
    return join(
        _section(
            "The aim",
            "You run a railway on borrowed money. Lay track between cities, and deliver cubes of "
            "goods over it to raise your income, before the interest ruins you.",
            f"After {game.rounds} rounds you score 3 for each point of income, −3 for each share, "
            "and 1 for each piece of track in your finished links. Cash scores nothing.",
            (
                f"You start with ${start.money}, ",
                (pieces.sign("income"), f" {start.income} income, "),
                (pieces.sign("shares"), f" {start.shares} shares and "),
                (pieces.sign("locomotive"), f" a locomotive of level {start.locomotive}. "),
                "Each round has the seven steps below.",
            ),
        ),
        _money(),
        _building(game),
        _moving(),
        _accounts(game),
        _expansion(game),
        _section("Our rulings", bullets(*_map_rulings(game), *_rulings(game)), _layout(game)),
    )


def _money() -> Iterator[Markup]:
    yield _section(
        "1. Issue shares",
        f"Each share brings ${SHARE_PRICE} now, and costs $1 in every round from this one on. You "
        f"can have {MOST_SHARES}, and can never buy one back. This is your only chance in the "
        "round to raise cash, so take enough for the auction, your track and your expenses.",
    )
    yield _section(
        "2. Bid for the order",
        "In turn, raise the bid or drop out. Whoever drops out takes the last free place in the "
        "new order. The first to drop out pays nothing, the top two pay their last bids in full, "
        "and the rest pay half of theirs, rounded up.",
        "Whoever took Turn Order in the last round may pass once and stay in, but not when only "
        "two bidders are left.",
    )
    yield _section(
        "3. Choose an action",
        "In the new order, each player takes a different one.",
        bullets(
            *((pieces.sign(a), " ", el("b", a.title), f": {w}") for a, (_, w) in ACTIONS.items())
        ),
    )


def _prices(game: Game) -> Markup:
    def row(name: str, terrain: Terrain, ground: int, picture: Content) -> list[Content]:
        prices = (f"${tile_price(_SAMPLES[kind], None, ground)}" for kind in _TRACK_KINDS)
        return [(pieces.hex_icon(picture, terrain=terrain), " ", name), *prices]

    grounds = {t: price for t, price in GROUND_PRICES.items() if game.hexes_of(t)}
    rows = [row(t.capitalize(), t, price, scenery(t)) for t, price in grounds.items()]
    if has_fire(game.chart):
        rows.append(row("Fire", Terrain.PAMPA, GROUND_PRICES[Terrain.PAMPA] + 1, pieces.FLAME))
    heads = (
        (pieces.hex_icon(pieces.tile_shape(_SAMPLES[kind])), el("br"), kind.capitalize())
        for kind in _TRACK_KINDS
    )
    return table(("Ground", *heads), rows, "st-table")


def _building(game: Game) -> Markup:
    simple, town = _SAMPLES[Kind.SIMPLE], _SAMPLES[Kind.TOWN]
    return _section(
        "4. Build track",
        "Lay up to 3 tiles. Track must lead on from any city, or from your own track. It cannot "
        "run into water, or join another player’s except at a stop: a city or a town. Nor may it "
        "lead back to the stop that it left. Track from one stop to another is a link, and is "
        "yours for good.",
        figure(
            _example(delivery=False),
            "The red player has two links, since the town divides them. The blue player has one, "
            "and an unfinished line. A player’s colour has nothing to do with that of goods.",
            "st-example",
        ),
        _prices(game),
        bullets(
            f"A town’s first tile costs ${tile_price(town, None, 0)} with one exit, and $1 for "
            f"each exit more. Adding exits later costs ${tile_price(town, town, 0)}.",
            "You may replace anyone’s tile with one that keeps its track and adds yours: "
            f"${tile_price(_SAMPLES[Kind.CROSSING], simple, 0)} for a crossing, and otherwise "
            f"${tile_price(_SAMPLES[Kind.COEXISTING], simple, 0)}.",
            "Unfinished track is lost unless you extend it in your next turn. It turns grey, and "
            "goes to whoever extends it. Each open exit of a town is kept or lost by itself.",
            "To take over grey track that starts in a town, you need track of your own in that "
            "town, or must meet it head on.",
            f"For ${tile_price(simple, simple, 0)} you may turn the last tile of an unfinished "
            "line that is yours or nobody’s. That does not count as extending it. A town’s exits "
            "cannot be turned.",
            "With Urbanization you may first put a new city on any town, for nothing. It replaces "
            "the town’s tile, and completes any track that points at it. It starts with no cubes, "
            "and gets them from its own row of the goods display.",
            "Tiles are limited, and the rarer shapes can run out.",
        ),
    )


def _moving() -> Markup:
    marks = listed(join(pieces.goods(c), f" ({pieces.mark_name(c)})") for c in COLOURS)
    return _section(
        "5. Move goods",
        "Everyone has two moves, one at a time. In each you may deliver a cube from any city to "
        "a city of its colour, over at most as many links as your locomotive’s level. The cube "
        "visits no stop twice, and ends in the first city of its colour.",
        "You may use anyone’s links. Each link that is used raises its owner’s income by 1, so "
        "the long way round is often the best.",
        figure(
            _example(delivery=True),
            "The blue cube needs a locomotive of 3. The red player gains 2 income, and the "
            "blue player 1.",
            "st-example",
        ),
        "Once a round you may give up a move to improve your locomotive by a level, as far as "
        f"{BEST_LOCOMOTIVE}.",
        ("Each colour has a mark, on cubes and cities alike: ", marks, "."),
    )


def _accounts(game: Game) -> Iterator[Markup]:
    yield _section(
        "6. Income and expenses",
        "Take your income in dollars. Then pay $1 for each share and each level of your "
        "locomotive. Each dollar that you lack costs a point of income, and if that takes you "
        "below 0 you are bankrupt and out of the game. Your links then stay open to all, and pay "
        "nobody. If only one player is left, the game ends at once.",
        "Last, high incomes are reduced:",
        table(("Income", "Falls by"), bands(), "st-table"),
    )
    yield _section(
        "7. Goods growth",
        "The player with Production draws 2 cubes, and puts them in empty boxes of the goods "
        f"display, or back in the bag. Then {game.players} light and {game.players} dark dice are "
        "rolled. Each brings the next cube on the display to the cities that show that die.",
        "A tab on top of each city shows its die and its coming cubes, the next one first.",
    )


def _expansion(game: Game) -> Iterator[Markup]:
    if game.chart.sea_links:
        fares = ((el("bdi", link.name), f": ${link.price}") for link in game.chart.sea_links)
        yield _section(
            "Sea links",
            "In place of laying a tile you may buy a sea link that nobody has, wherever your "
            "track is. It works like any other link.",
            bullets(*fares),
        )
    if has_fire(game.chart):
        yield _section(
            "Fire on the pampa",
            f"The game begins with {game.players - 1} fires, or as many as the pampa has room for. "
            "The red cubes that are not in cities form a reserve. A tile on a fire costs $1 more, "
            "and turns the fire into a red cube on that track, to be delivered from there.",
            "After goods growth a die sets the wind. Each group of touching fires spreads one hex "
            "downwind, for as long as the reserve lasts. Where there is a choice, the player "
            "lowest on income makes it.",
        )
    if _has_closed_coast(game):
        yield _section(
            "The coast",
            "Only the Engineer may build on the sandy hexes of the coast, and an Engineer who "
            f"does so lays {COAST_ALLOWANCE} tiles in that turn, not 4.",
        )


def _has_closed_coast(game: Game) -> bool:
    return isinstance(game, Riviera) and bool(game.hexes_of(Terrain.COAST))


def _rulings(game: Game) -> Iterator[str]:
    """The main points that the printed rules leave open, as this edition decides them."""
    if game.towns:
        yield "A new city is placed before any tile of that turn."
    yield "A hex can be built on only once in a turn."
    yield "Players who tie for first place share the win."


def _map_rulings(game: Game) -> Iterator[str]:
    """The same for what only some maps have."""
    if has_fire(game.chart):
        yield (
            "A fire that is built over becomes a red cube on that track. Anyone may deliver it, "
            "in any round, and nobody has to."
        )
        yield "That cube’s own stretch of track counts as one link, even if it is unfinished."
        yield "Fire spreads after goods growth, only to pampa with no track, and damages nothing."
        yield "The wind is rolled afresh each round, so it may blow the same way twice."
    if game.chart.sea_links:
        yield "A sea link is bought whole. It counts as one tile, one link and one point."
    if _has_closed_coast(game):
        yield "Any tile on the coast needs the Engineer: towns, replacements and redirections too."
        yield "The Engineer’s limit falls to 3 tiles only once a tile is laid on the coast."
        yield "Anyone may deliver over coast track, and Urbanization may take a town on the coast."


def _layout(game: Game) -> Content:
    words = "This map’s layout is our own design. It is not that of the printed board."
    return game.chart.own_design and el("p", words)


def setup_notes(game: Game) -> Markup:
    return join(
        el("figure", as_figure(draw_map(game.chart)), cls="st-preview"),
        _layout(game),
        el("p", f"{game.players} players play {game.rounds} rounds. Our main rulings:"),
        bullets(*(list(_map_rulings(game)) or _rulings(game))),
    )
