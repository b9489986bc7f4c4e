"""Marks of what the others have just done, and the cube that is on its way."""

from collections.abc import Iterator, Sequence

from grandtour.draw.drawing import glide
from grandtour.draw.markup import Markup, el
from grandtour.draw.scene import Event
from grandtour.games.steam.board import Chart
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.geometry import centre, hexagon, journey, trace
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.goods import Cube
from grandtour.games.steam.news import Grew
from grandtour.games.steam.phases import moving
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Build, Deliver, Step, Urbanize

MILLISECONDS_A_DELIVERY = 1100  # As long as st-shipment lasts in style.css, less its fading.


def building(recent: Sequence[Event[State, Step]]) -> Iterator[Markup]:
    for event in recent:
        if isinstance(event.step, Build | Urbanize):
            outline = hexagon(centre(event.step.at), 37 if isinstance(event.step, Build) else 45)
            yield el("path", d=outline, cls=f"st-built seat-{event.seat}")


def deliveries(chart: Chart, recent: Sequence[Event[State, Step]]) -> Iterator[Markup]:
    for event in recent:
        if isinstance(event.step, Deliver):
            route = moving.route_of(event.before, event.step)
            yield el("path", d=trace(chart, route), cls="st-trail")


def shipments(chart: Chart, scene: SteamScene) -> Iterator[Markup]:
    for event in scene.fresh:
        if isinstance(event.step, Deliver):
            spots = journey(chart, event.step.origin, moving.route_of(event.before, event.step))
            yield el(
                "g",
                pieces.placed(spots[-1], pieces.cube(event.step.colour), scale=1.4),
                id=f"st-shipment-{event.number}",
                cls="st-shipment",
                **glide(event.number, spots, MILLISECONDS_A_DELIVERY),
            )


def arrivals(recent: Sequence[Event[State, Step]]) -> list[Cube]:
    news = (item for event in recent for item in event.after.news)
    return [cube for item in news if isinstance(item, Grew) for cube in item.cubes]
