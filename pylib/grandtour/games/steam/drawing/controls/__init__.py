"""The prompt and its buttons, phase by phase."""

from collections.abc import Callable, Iterator

from grandtour.draw.markup import Content
from grandtour.games.steam.drawing.controls.deliveries import move_controls, move_prompt
from grandtour.games.steam.drawing.controls.growth import fire_controls, production_controls
from grandtour.games.steam.drawing.controls.opening import (
    action_controls,
    bid_controls,
    share_controls,
)
from grandtour.games.steam.drawing.controls.track import build_controls, build_prompt
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.hexes import COMPASS
from grandtour.games.steam.phases import auction, shares
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase


def prompt(rules: Steam, scene: SteamScene) -> Content:
    state = scene.state
    match state.phase:
        case Phase.SHARES:
            return f"issue shares at ${shares.SHARE_PRICE} each, or none."
        case Phase.AUCTION if highest := auction.highest_bid(state):
            return f"bid more than ${highest}, or drop out."
        case Phase.AUCTION:
            return "bid to go first, or drop out."
        case Phase.ACTIONS:
            return "choose your action for this round."
        case Phase.BUILD:
            return build_prompt(rules, scene)
        case Phase.MOVE:
            return move_prompt(rules, scene)
        case Phase.PRODUCTION:
            return (
                "choose its city, or a box." if scene.picked else "choose a cube for the display."
            )
        case _:
            return f"choose which fire spreads {COMPASS[state.fire.wind or 0]}."


CONTROLS: dict[Phase, Callable[[Steam, SteamScene], Iterator[Content]]] = {
    Phase.SHARES: share_controls,
    Phase.AUCTION: bid_controls,
    Phase.ACTIONS: action_controls,
    Phase.BUILD: build_controls,
    Phase.MOVE: move_controls,
    Phase.PRODUCTION: production_controls,
    Phase.SPREAD: fire_controls,
}
