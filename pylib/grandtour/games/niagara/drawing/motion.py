"""The canoes' courses through the latest steps, all on one clock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grandtour.core.tuples import put
from grandtour.draw.boxes import Point
from grandtour.draw.scene import Event
from grandtour.games.niagara.board import DRIFT, FALLEN, route
from grandtour.games.niagara.current import flow_of
from grandtour.games.niagara.drawing.geometry import LIP, berths, centre
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Paddle, Plain, Step

Frame = tuple[Point, ...]
"""Where every canoe is at one instant."""

_FRAME_MS = 130
_MOST_MS = 3500
_MOST_EVENTS = 30


class Motion(NamedTuple):
    frames: list[Frame]
    lost: dict[int, int]
    """For each canoe that landed or fell with a gem, its colour, to be shown on the way."""

    @property
    def milliseconds(self) -> int:
        return min(_MOST_MS, _FRAME_MS * (len(self.frames) + 1))


def course(event: Event[State, Step], move: Paddle) -> list[Point]:
    """The points through which a canoe was paddled."""
    canoe = 2 * event.seat + move.canoe
    before, after = event.before.places, event.after.places
    between = (route(before[canoe], after[canoe]) or [])[1:-1]
    return [berths(before)[canoe], *map(centre, between), berths(after)[canoe]]


def _drifting(state: State) -> Iterator[Frame]:
    """A pause, then two frames a push; a canoe that falls shoots straight over the lip."""
    frame = berths(state.places)
    yield from (frame, frame)
    was = state.places
    for carried in DRIFT[state.arm][1 : flow_of(state) + 1]:
        places = tuple(carried[place] for place in state.places)
        following = berths(places)
        yield tuple(
            (x, LIP + 14) if old != new == FALLEN else ((x + to[0]) / 2, (y + to[1]) / 2)
            for (x, y), to, old, new in zip(frame, following, was, places, strict=True)
        )
        yield following
        frame, was = following, places


def motion(events: Sequence[Event[State, Step]]) -> Motion:
    frames: list[Frame] = []
    lost: dict[int, int] = {}
    for event in events[-_MOST_EVENTS:]:
        before, after = event.before, event.after
        if before.places == after.places:
            continue
        start = berths(before.places)
        frames = frames or [start]
        if isinstance(move := event.step, Paddle):
            canoe = 2 * event.seat + move.canoe
            frames += [put(start, canoe, point) for point in course(event, move)[1:-1]]
        elif event.step is Plain.FLOW:
            frames += _drifting(before)
        frames.append(berths(after.places))
        for canoe, gem in enumerate(before.cargo):
            if gem is not None and before.places[canoe] != after.places[canoe]:
                lost[canoe] = gem
    return Motion(frames, lost)
