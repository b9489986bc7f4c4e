"""The prompt and its buttons, phase by phase."""

from collections.abc import Callable, Iterator

from grandtour.draw.markup import Content
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.controls.cubes import (
    fire_controls,
    move_controls,
    production_controls,
)
from grandtour.games.steam.drawing.controls.opening import (
    action_controls,
    bid_controls,
    share_controls,
)
from grandtour.games.steam.drawing.controls.track import build_controls, build_prompt
from grandtour.games.steam.drawing.pending import Pending, SteamScene
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import COMPASS
from grandtour.games.steam.phases import auction, moving, shares
from grandtour.games.steam.state import Phase


def prompt(game: Game, scene: SteamScene, pending: Pending) -> Content:
    state = scene.state
    match state.phase:
        case Phase.SHARES:
            return f"how many shares will you issue, at ${shares.SHARE_PRICE} each?"
        case Phase.AUCTION:
            highest = auction.highest_bid(state)
            return (
                f"bid more than ${highest}, or drop out."
                if highest
                else "bid to go first, or drop out."
            )
        case Phase.ACTIONS:
            return "choose your action for this round."
        case Phase.BUILD:
            return build_prompt(game, scene, pending)
        case Phase.MOVE if pending.cube:
            return "choose the route for the ", pieces.goods(pending.cube.colour), " cube."
        case Phase.MOVE:
            turn = f"move {1 + moving.second_pass(state)} of 2"
            if any(pick.startswith("cube:") for pick in scene.offer):
                return f"choose a cube to deliver ({turn})."
            return f"no cube is within your reach ({turn})."
        case Phase.PRODUCTION:
            return "choose a box for it." if scene.picked else "choose a cube for the display."
        case _:
            return f"choose which fire spreads {COMPASS[state.fire.wind or 0]}."


CONTROLS: dict[Phase, Callable[[Game, SteamScene, Pending], Iterator[Content]]] = {
    Phase.SHARES: share_controls,
    Phase.AUCTION: bid_controls,
    Phase.ACTIONS: action_controls,
    Phase.BUILD: build_controls,
    Phase.MOVE: move_controls,
    Phase.PRODUCTION: production_controls,
    Phase.SPREAD: fire_controls,
}
