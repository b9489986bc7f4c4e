"""The tabs, and the sheet that shows one of them or a seat's details."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, classes, el, join
from grandtour.draw.scene import Scene
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.screens.log import PAGE_LINES, log, news
from grandtour.ui.screens.regions import region
from grandtour.ui.screens.score_graph import chart
from grandtour.ui.screens.seats import seat_sheet
from grandtour.ui.screens.widgets import action, glyph, opener
from grandtour.ui.sheets import LOG, SCORES, WORDS
from grandtour.ui.state import App, Dialog


class Tab(NamedTuple):
    label: str
    title: str
    body: Callable[[], Content]
    """Called only while the tab shows."""


def _key(title: str) -> str:
    return re.sub(r"[^a-z]+", "-", title.lower())


def _game_panel(history: History, scene: Scene[Any, Any], title: str) -> Content:
    return [panel.body for panel in history.drawing.panels(scene) if panel.title == title]


def _in_words(history: History, scene: Scene[Any, Any]) -> Markup:
    return el("ul", (el("li", line) for line in history.drawing.in_words(scene)), cls="in-words")


@lru_cache(maxsize=1)
def _panel_titles(history: History) -> list[str]:
    """Asked once for each move, so that a pick builds no panel that is closed."""
    match = history.match
    scene: Scene[Any, Any] = Scene(
        match.rules.view(match.state, None), history.plain_names, to_move=match.to_move
    )
    return [panel.title for panel in history.drawing.panels(scene)]


def _tabs(app: App, table: Table, scene: Scene[Any, Any]) -> dict[str, Tab]:
    history = table.history
    tabs = {
        _key(title): Tab(title, title, partial(_game_panel, history, scene, title))
        for title in _panel_titles((app.replay or table).history)
    }
    tabs[LOG] = Tab("Log", "Log", partial(log, app, table, scene.beat))
    if table.mode is Mode.OVER and not app.lesson:
        graph = partial(chart, history, table.advice.slips or ())
        tabs[SCORES] = Tab("Scores", "How the scores went", graph)
    tabs[WORDS] = Tab("Words", "The position in words", partial(_in_words, history, scene))
    return tabs


def tabs_and_sheet(app: App, table: Table, scene: Scene[Any, Any]) -> tuple[Markup, Markup]:
    sheets, tabs = app.sheets, _tabs(app, table, scene)
    key = next(key for key in (sheets.tab, SCORES, LOG) if key in tabs)
    title: Content
    if sheets.seat in range(len(scene.names)):
        key = f"seat-{sheets.seat}"
        title, body = seat_sheet((app.replay or table).history, scene, sheets.seat)
    elif sheets.open or WIDE:
        title, body = tabs[key].title, tabs[key].body()
    else:
        key, title, body = "", None, None
    labels = tuple((each, tab.label) for each, tab in tabs.items())
    return _tab_row(labels, key, len(news(app, table))), _sheet(key, title, body)


WIDE = True


@lru_cache(maxsize=4)
def _tab_row(labels: tuple[tuple[str, str], ...], shown: str, unread: int) -> Markup:
    count = el("b", f"{unread}+" if unread == PAGE_LINES else unread, unseen(" new"), cls="unread")
    *first, words = (
        action(
            "tab",
            label,
            key == LOG and unread > 0 and (" ", count),
            cls="tab",
            id=f"tab-{key}",
            data_arg=key,
            aria_expanded=str(key == shown).lower(),
            aria_controls="sheet",
        )
        for key, label in labels
    )
    rules = action("dialog", "Rules", cls="tab", id="tab-rules", data_arg=Dialog.RULES.value)
    return region(el("nav", first, rules, words, cls="tabs", id="tabs", aria_label="Sheets"))


def _sheet(key: str, title: Content, body: Content) -> Markup:
    close = action("close-sheet", glyph("close"), cls="quiet", aria_label="Close", id="close-sheet")
    content = key and (
        el("header", el("h2", title, id="sheet-title"), close),
        region(el("div", body, id=f"panel-{key}", cls="panel", tabindex=0)),
    )
    return region(
        el(
            "section",
            content,
            id="sheet",
            cls=classes("sheet", key.startswith("seat-") and f"of-seat {key}"),
            aria_labelledby=(key and "sheet-title") or None,
        )
    )


def menu_items(app: App) -> Markup:
    """For the menu: what a narrow bar has no room for."""
    return join(
        action("copy-link", glyph("link"), "Copy link"),
        opener(Dialog.RULES, glyph("rules"), "Rules"),
        action("tab", glyph("words"), "The position in words", data_arg=WORDS),
    )
