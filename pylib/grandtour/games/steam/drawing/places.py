"""Where on the map a step happened."""

from collections.abc import Iterator

from grandtour.draw.boxes import Box, box_round
from grandtour.draw.scene import Event
from grandtour.games.steam import news, steps
from grandtour.games.steam.drawing.geometry import RADIUS, along, centre, sea_lanes
from grandtour.games.steam.drawing.weather import dial_spot
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.phases.growth import city_fed_by
from grandtour.games.steam.state import State


def places(game: Game, event: Event[State, steps.Step]) -> list[Box]:
    spots = [centre(at) for at in dict.fromkeys(_hexes(game, event))]
    if isinstance(event.step, steps.Buy):
        spots.append(along(sea_lanes(game.chart)[event.step.sea_link]))
    if not spots and any(isinstance(item, news.Blew) for item in event.after.news):
        spots.append(dial_spot(game.chart))
    return [box_round([spot], RADIUS) for spot in spots]


def _hexes(game: Game, event: Event[State, steps.Step]) -> Iterator[Hex]:
    match event.step:
        case steps.Build(at) | steps.Urbanize(at) | steps.Deliver(at):
            yield at
        case steps.Ignite():
            yield from event.after.fire.hexes
        case steps.Place(_, box):
            if (city := city_fed_by(game, event.before, BOXES[box][0])) is not None:
                yield city
    for item in event.after.news:
        match item:
            case news.Delivered(stops):
                yield stops[-1]
            case news.Lapsed(_, section):
                yield from (piece.at for piece in section.pieces)
            case news.Grew(_, cubes):
                yield from (cube.at for cube in cubes)
            case news.Burnt(_, target):
                yield target
