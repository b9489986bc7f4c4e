"""The buttons that all phases share."""

from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Attribute, Content, Markup, classes, el
from grandtour.games.steam import picks
from grandtour.games.steam.drawing.pending import SteamScene


def choice(scene: SteamScene, pick: str, chosen: bool, *content: Content, cls: str) -> Markup:
    state = chosen and unseen(" (chosen)")
    return scene.button(pick, content, state, cls=f"{cls} chosen" if chosen else cls)


def worded(scene: SteamScene, pick: str, words: Content, note: Content, cls: str = "") -> Markup:
    """With a line of small print."""
    return scene.button(pick, el("span", words, note and (" ", el("small", note))), cls=cls)


def confirm(scene: SteamScene, words: Content, note: Content = None) -> Markup:
    return worded(scene, picks.CONFIRM, words, note, "primary")


def setting(*content: Content, cls: str = "", **attributes: Attribute) -> Markup:
    """A button that makes no pick."""
    return el("button", content, type="button", cls=classes("button", cls), **attributes)


def button_row(*buttons: Content, cls: str = "") -> Markup:
    return el("div", buttons, cls=classes("st-go", cls))


def strip(scene: SteamScene, name: str, *buttons: Content, cls: str = "") -> Markup:
    """Choices in one row that scrolls sideways, or in several where there is room."""
    cls = classes("st-strip", cls, bool(scene.suggested) and "hinted")
    return el("div", buttons, id=f"st-{name}-{scene.beat}".replace(":", "-"), cls=cls)
