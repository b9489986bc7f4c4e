"""What the marks and the controls share about the move that is being put together."""

from grandtour.draw.markup import Attribute
from grandtour.draw.scene import Scene
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Step

SteamScene = Scene[State, Step]


def target(scene: SteamScene, pick: str, label: str) -> dict[str, Attribute]:
    """A shape on the map that makes a pick, or says why it cannot.

    In mid-move the other hexes and cubes stay open to a tap, but leave the keyboard's way:
    there can be a hundred of them, and Back returns to them all.
    """
    if pick in scene.offer or pick == scene.suggested:
        return scene.pickable(pick, label)
    return scene.shortcut(pick) if pick in scene.instead else {"data_why": pick}


def is_open(scene: SteamScene, pick: str) -> bool:
    return pick in scene.offer or pick in scene.instead


def suggested(scene: SteamScene, kind: str) -> str | None:
    """What follows the colon in the suggested pick, if it is of this kind."""
    named, _, what = (scene.suggested or "").partition(":")
    return what if named == kind else None
