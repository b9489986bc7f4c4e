"""Moves as runs of picks. docs/steam.md lists the runs."""

from collections.abc import Iterable

from grandtour.core.rules import Picks
from grandtour.games.steam import steps
from grandtour.games.steam.board import Terrain
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES, COLOURS, LETTERS, Colour, Cube, box_name
from grandtour.games.steam.hexes import Hex, hex_name, hex_named
from grandtour.games.steam.phases import building, moving
from grandtour.games.steam.state import MOST_SHARES, State
from grandtour.games.steam.steps import Move, Word
from grandtour.games.steam.tiles import TILES, Tile

CONFIRM = "confirm"

MORE = "more"
"""Turns to the next page of routes, or to the next hundred dollars of bids."""

ROUTES_A_PAGE = 12
BIDS_A_PAGE = 100

Runs = dict[Picks, Move]


def hex_pick(at: Hex) -> str:
    return f"hex:{hex_name(at)}"


def tile_pick(tile: Tile) -> str:
    return f"tile:{tile.name.replace(' ', '+')}"


def cube_pick(cube: Cube) -> str:
    return f"cube:{hex_name(cube.at)}:{cube.colour}"


def good_pick(colour: Colour) -> str:
    return f"good:{colour}"


def box_pick(box: int) -> str:
    return f"box:{box_name(box)}"


def fire_pick(source: Hex) -> str:
    return f"fire:{hex_name(source)}"


def picked_hex(picked: Picks) -> Hex | None:
    """The hex with which this run begins, if it begins with a hex or a cube."""
    kind, *rest = picked[0].split(":") if picked else [""]
    return hex_named(rest[0]) if kind in ("hex", "cube") else None


def picked_cube(picked: Picks) -> Cube | None:
    at = picked_hex(picked)
    if at is None or not picked[0].startswith("cube:"):
        return None
    return Cube(at, Colour[picked[0].rpartition(":")[2].upper()])


def alphabet(game: Game) -> list[str]:
    pampa = game.hexes_of(Terrain.PAMPA)
    return [
        CONFIRM,
        MORE,
        *(word.value for word in Word),
        *(f"shares:{count}" for count in range(MOST_SHARES - 1)),
        *(f"bid:{amount}" for amount in range(BIDS_A_PAGE)),
        *(f"action:{action}" for action in steps.Action),
        *(hex_pick(at) for at in game.land if at not in game.cities),
        *map(tile_pick, TILES),
        "carrier:0",
        "carrier:1",
        *(f"city:{letter}" for letter in LETTERS),
        *(f"sea:{index}" for index in range(len(game.chart.sea_links))),
        *(cube_pick(Cube(at, colour)) for at in (*game.cities, *game.towns) for colour in COLOURS),
        *(cube_pick(Cube(at, Colour.RED)) for at in pampa),
        *(f"route:{index}" for index in range(ROUTES_A_PAGE)),
        *map(good_pick, COLOURS),
        *map(box_pick, range(len(BOXES))),
        *map(fire_pick, pampa),
    ]


def _paged(kind: str, number: int, size: int) -> Picks:
    page, place = divmod(number, size)
    return *(MORE,) * page, f"{kind}:{place}", CONFIRM


def run(game: Game, state: State, move: Move) -> Picks:
    match move:
        case Word():
            return (move.value,)
        case steps.Issue(shares):
            return f"shares:{shares}", CONFIRM
        case steps.Bid(amount):
            return _paged("bid", amount, BIDS_A_PAGE)
        case steps.Choose(action):
            return (f"action:{action}",)
        case steps.Build(at, tile, carrier):
            asked = len(tile.segments) > 1 and at in game.strewn(state)
            return hex_pick(at), tile_pick(tile), *[f"carrier:{carrier}"] * asked, CONFIRM
        case steps.Urbanize(at, letter):
            return hex_pick(at), f"city:{letter}", CONFIRM
        case steps.Buy(index):
            return f"sea:{index}", CONFIRM
        case steps.Deliver(origin, colour):
            runs = _delivery_runs(state, Cube(origin, colour))
            return next(picks for picks, each in runs.items() if each == move)
        case steps.Place(colour, box):
            return good_pick(colour), box_pick(box)
        case steps.Spread(source):
            return (fire_pick(source),)


def runs_of(game: Game, state: State, moves: Iterable[Move]) -> Runs:
    return {run(game, state, move): move for move in moves}


def _delivery_runs(state: State, cube: Cube) -> Runs:
    return {
        (cube_pick(cube), *_paged("route", index, ROUTES_A_PAGE)): move
        for index, move in enumerate(moving.deliveries(state, cube))
    }


def runs_from_board(game: Game, state: State, picked: Picks) -> Runs | None:
    """All the runs that begin with the same hex or cube; None if this begins with neither."""
    if cube := picked_cube(picked):
        return _delivery_runs(state, cube)
    at = picked_hex(picked)
    if at is None:
        return None
    letters = state.network.spare_cities if at in building.towns_to_urbanize(game, state) else []
    cities = (steps.Urbanize(at, letter) for letter in letters)
    return runs_of(game, state, [*cities, *building.builds_on(game, state, at)])


def first_when_building(game: Game, state: State) -> dict[str, Move | None]:
    hexes = [builds[0].at for builds in building.builds_by_hex(game, state)]
    hexes += building.towns_to_urbanize(game, state)
    seas = (f"sea:{buy.sea_link}" for buy in building.purchases(game, state))
    return {**dict.fromkeys([*map(hex_pick, hexes), *seas]), Word.DONE.value: Word.DONE}


def first_when_moving(state: State) -> dict[str, Move | None]:
    words = [Word.SKIP] if moving.why_not_improve(state) else [Word.IMPROVE, Word.SKIP]
    cubes = dict.fromkeys(map(cube_pick, moving.deliverable(state)))
    return {**cubes, **{word.value: word for word in words}}
