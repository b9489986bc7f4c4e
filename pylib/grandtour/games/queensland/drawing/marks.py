"""A turn in the making: each square as a control, what may slide where, and the analysis."""

from collections.abc import Iterator

from grandtour.draw.markup import Attribute, Content, Markup, classes, el
from grandtour.draw.scene import Scene
from grandtour.games.queensland.drawing.geometry import centre
from grandtour.games.queensland.drawing.pieces import shown, tile
from grandtour.games.queensland.drawing.values import tags, tints, value_in_words
from grandtour.games.queensland.rules import Board, Queensland, Turn


def marks(rules: Queensland, scene: Scene[Board, Turn]) -> Content:
    if not scene.offer:
        return None
    board, _ = shown(rules, scene)
    return (
        el("g", _squares(rules, scene, board), cls=f"seat-{scene.to_move or 0}"),
        el("g", _destinations(rules, scene), cls="decor"),
        el("g", tags(rules, scene, board), cls="decor", aria_hidden="true"),
    )


def _squares(rules: Queensland, scene: Scene[Board, Turn], board: Board) -> Iterator[Markup]:
    tinted = tints(rules, scene)
    for square, name in enumerate(rules.squares):
        taken = bool((board[0] | board[1]) >> square & 1)
        value = scene.values.get(name)
        worth = "" if value is None else f": {value_in_words(value, scene.exact)}"
        cls = classes(
            "q-square",
            taken and "taken",
            taken and not scene.picked and name in scene.offer and "ready",
            scene.picked[-1:] == (name,) and "chosen",
            tinted.get(name),
        )
        title = worth and el("title", name, worth)
        yield tile(rules, square, cls, title, **_control(scene, name, taken, worth))


def _control(scene: Scene[Board, Turn], name: str, taken: bool, worth: str) -> dict[str, Attribute]:
    if scene.picked[-1:] == (name,):
        label = f"Put the piece on {name} back"
        return {"data_act": "unpick", "role": "button", "tabindex": 0, "aria_label": label}
    if taken:
        # Until the slide is made, choosing another piece changes one's mind.
        slide = len(scene.picked) < 2 and scene.pickable(name, f"Slide the piece on {name}{worth}")
        return slide or {"data_why": name}
    if name not in scene.offer:
        return {"data_why": name}
    verb = "Slide to" if len(scene.picked) == 1 else "Place on"
    return scene.pickable(name, f"{verb} {name}{worth}")


def _destinations(rules: Queensland, scene: Scene[Board, Turn]) -> Iterator[Markup]:
    for name in scene.offer if len(scene.picked) == 1 else ():
        x, y = centre(rules, rules.squares.index(name))
        yield el("circle", cx=x, cy=y, r=21, cls="q-target")
