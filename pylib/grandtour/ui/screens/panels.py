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
from grandtour.ui.screens.widgets import action, glyph, opener, tab_glyph
from grandtour.ui.sheets import LOG, SCORES, WORDS
from grandtour.ui.state import App, Dialog

ALWAYS_IN_BAR = 4
"""So many tabs fit the narrowest screen."""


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


def _tabs(app: App, table: Table) -> dict[str, Tab]:
    """The log comes first, so that it is in the same place in every game."""
    history, shown = table.history, app.replay or table
    tabs = {LOG: Tab("Log", "Log", partial(log, app, table, shown.scene.beat))}
    for title in _panel_titles(shown.history):
        tabs[_key(title)] = Tab(title, title, partial(_game_panel, history, shown.scene, title))
    if table.mode is Mode.OVER and not app.practice:
        graph = partial(chart, history)
        tabs[SCORES] = Tab("Scores", "How the scores went", graph)
    tabs[WORDS] = Tab("Words", "The position in words", partial(_in_words, history, shown.scene))
    return tabs


def tabs_and_sheet(app: App, table: Table, scene: Scene[Any, Any]) -> tuple[Markup, Markup]:
    """The sheet is filled even while closed, since a wide screen always shows it."""
    sheets, tabs = app.sheets, _tabs(app, table)
    key = next(key for key in (sheets.tab, SCORES, LOG) if key in tabs)
    title: Content
    if sheets.seat is not None and sheets.seat < len(scene.names):
        key = f"seat-{sheets.seat}"
        title, body = seat_sheet((app.replay or table).history, scene, sheets.seat)
    else:
        title, body = tabs[key].title, tabs[key].body()
    labels = tuple((each, tab.label) for each, tab in tabs.items())
    unread = 0 if sheets.read == table.match.length else len(news(app, table))
    return _tab_row(labels, key, sheets.open, unread), _sheet(key, title, body)


@lru_cache(maxsize=4)
def _tab_row(labels: tuple[tuple[str, str], ...], shown: str, opened: bool, unread: int) -> Markup:
    count = el("b", f"{unread}+" if unread == PAGE_LINES else unread, unseen(" new"), cls="unread")
    *first, words = (
        action(
            "tab",
            tab_glyph(key),
            label,
            key == LOG and unread > 0 and (" ", count),
            cls=classes("tab", key == shown and "shown"),
            id=f"tab-{key}",
            data_arg=key,
            aria_expanded=str(opened and key == shown).lower(),
            aria_controls="sheet",
        )
        for key, label in labels
    )
    rules = action(
        "dialog", glyph("rules"), "Rules", cls="tab", id="tab-rules", data_arg=Dialog.RULES.value
    )
    return region(el("nav", first, rules, words, cls="tabs", id="tabs", aria_label="Sheets"))


def _sheet(key: str, title: Content, body: Content) -> Markup:
    close = action("close-sheet", glyph("close"), cls="quiet", aria_label="Close", id="close-sheet")
    return region(
        el(
            "section",
            el("header", el("h2", title, id="sheet-title"), close),
            region(el("div", body, id=f"panel-{key}", cls="panel", tabindex=0)),
            id="sheet",
            cls=classes("sheet", key.startswith("seat-") and f"of-seat {key}"),
            aria_labelledby="sheet-title",
        )
    )


def spare_tabs(app: App, table: Table) -> Markup:
    """For the menu: the tabs for which a narrow bar may have no room."""
    *first, words = (
        action("tab", tab_glyph(key), tab.title, data_arg=key)
        for key, tab in _tabs(app, table).items()
    )
    return join(first[ALWAYS_IN_BAR:], opener(Dialog.RULES, glyph("rules"), "Rules"), words)
