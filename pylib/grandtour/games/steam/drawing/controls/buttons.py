"""The buttons that all phases share."""

from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, el
from grandtour.games.steam import picks
from grandtour.games.steam.drawing.pending import SteamScene


def choice(scene: SteamScene, pick: str, chosen: bool, *content: Content, cls: str) -> Markup:
    state = chosen and unseen(" (chosen)")
    return scene.button(pick, content, state, cls=f"{cls} chosen" if chosen else cls)


def confirm(scene: SteamScene, *words: Content) -> Markup:
    return scene.button(picks.CONFIRM, el("span", words), cls="primary")


def button_row(*buttons: Content) -> Markup:
    return el("div", buttons, cls="st-go")
