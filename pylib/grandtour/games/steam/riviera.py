"""The French Riviera: the coast is for the Engineer (FR1 to FR8)."""

from collections.abc import Mapping

from grandtour.games.steam.board import Chart, Terrain
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Action

COAST_ALLOWANCE = 3


class Riviera(Game):
    def __init__(self, chart: Chart, players: int) -> None:
        super().__init__(chart, players)
        coast = self.hexes_of(Terrain.COAST)
        self._to_others = dict.fromkeys(coast, "Only the Engineer may build on the coast.")
        self._to_a_fourth = dict.fromkeys(
            coast, "An Engineer who builds on the coast lays only 3 tiles, and you have laid 3."
        )

    def allowance(self, state: State) -> int:
        on_coast = any(self.terrain[at] is Terrain.COAST for at in state.works.hexes)
        return COAST_ALLOWANCE if on_coast else super().allowance(state)  # FR5

    def closed(self, state: State) -> Mapping[Hex, str]:
        if state.mover.action is not Action.ENGINEER:
            return self._to_others  # FR4
        return self._to_a_fourth if state.works.laid >= COAST_ALLOWANCE else {}
