"""What the river may do at the end of this round, as far as the viewer can tell."""

from functools import lru_cache
from typing import NamedTuple

from grandtour.core.tuples import put
from grandtour.draw.scene import Scene
from grandtour.games.niagara.board import DRIFT, FALLEN, SPACES
from grandtour.games.niagara.current import possible_flows
from grandtour.games.niagara.state import CARDS, Phase, State
from grandtour.games.niagara.steps import Step


class Risk(NamedTuple):
    """The least flow that takes a space over the falls, and whether it is sure to come."""

    flow: int
    sure: bool

    def __str__(self) -> str:
        if self.sure:
            return "will go over the falls this round"
        return f"goes over the falls if the river runs {self.flow} or more"


class Forecast(NamedTuple):
    flows: tuple[int, ...]
    """How far the river may run, in rising order. Empty when the game is over."""
    arm: int

    def ends(self, place: int) -> list[int]:
        """Where the river may leave a canoe from this place, in order downstream."""
        return sorted({DRIFT[self.arm][flow][place] for flow in self.flows})

    def furthest(self, place: int) -> int:
        """The last space through which the river may carry it."""
        passed = (carried[place] for carried in DRIFT[self.arm][: self.flows[-1] + 1])
        return max(space for space in passed if space != FALLEN)

    def risk(self, place: int) -> Risk | None:
        ends = self.ends(place)
        if place not in SPACES or FALLEN not in ends:
            return None
        least = next(flow for flow, end in enumerate(DRIFT[self.arm]) if end[place] == FALLEN)
        return Risk(least, ends == [FALLEN])


def forecast(scene: Scene[State, Step]) -> Forecast:
    return forecast_for(scene.state, scene.viewer)


@lru_cache(maxsize=8)
def forecast_for(state: State, viewer: int | None) -> Forecast:
    """Of the cards that lie face down, only the viewer's own counts."""
    if viewer is not None and state.face_down(viewer) and state.cards[viewer] in CARDS:
        state = state._replace(hands=put(state.hands, viewer, 1 << state.cards[viewer]))
    return Forecast(() if state.phase is Phase.OVER else tuple(possible_flows(state)), state.arm)
