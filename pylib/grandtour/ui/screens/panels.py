"""The boxes under the prompt: the recap, a game's own panels, the chart, and the log."""

import re
from functools import lru_cache
from typing import Any

from grandtour.draw.drawing import Panel
from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.scene import Scene
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.screens.regions import region
from grandtour.ui.screens.score_graph import chart
from grandtour.ui.screens.widgets import action
from grandtour.ui.state import App

LOG_LINES = 60
LOOK_AHEAD = 5


def panels(app: App, table: Table, scene: Scene[Any, Any]) -> Markup:
    history = table.history
    lines = history.drawing.in_words(scene) if app.sheets.in_words else ()
    words = el("ul", (el("li", line) for line in lines), cls="log")
    ended = table.mode is Mode.OVER and not app.lesson
    return el(
        "div",
        not (app.replay or app.lesson) and _recap(table),
        ended and _panel(Panel("How the scores went", chart(history, table.advice.slips or ()))),
        map(_panel, history.drawing.panels(scene)),
        _panel(Panel("Moves", _log(app, history, scene.beat)), "log"),
        _panel(Panel("The position in words", words, open=False), "words", on_open="in-words"),
        cls="panels",
        id="panels",
    )


def _panel(panel: Panel, key: str = "", on_open: str | None = None) -> Markup:
    # The page keeps a panel as the player left it, until `data-open` changes.
    details = el(
        "details",
        el("summary", panel.title),
        panel.body,
        id=f"panel-{key or re.sub(r'[^a-z]+', '-', panel.title.lower())}",
        cls="card panel",
        open=panel.open,
        data_open=panel.open,
        data_on_open=on_open,
    )
    return region(details)


def _recap(table: Table) -> Content:
    if table.recap_from is None or table.mode is Mode.OVER:
        return None
    lines = table.history.news(table.recap_from, LOG_LINES)
    title = "Since your last move" if table.recap_from else "So far"
    listing = el("ol", (el("li", line) for line in lines), cls="log")
    return lines and _panel(Panel(title, listing), "recap")


def _log(app: App, history: History, shown: int) -> Markup:
    """Newest first, so that the news never has to be scrolled to. A click replays that moment."""
    items = list[Markup]()
    end = app.sheets.log_end
    number = min(end or shown + LOOK_AHEAD, history.match.length)
    while number and len(items) < LOG_LINES:
        if lines := history.lines(number):
            items += _entries(lines, number, number > shown, not app.lesson)
        number -= 1
    return el(
        "div",
        bool(end) and action("log-page", "Show the latest moves", cls="quiet", data_arg=0),
        el("ol", items, cls="log") if items else el("p", "No moves yet.", cls="note"),
        number > 0 and action("log-page", "Show earlier moves", cls="quiet", data_arg=number),
    )


@lru_cache(maxsize=2 * LOG_LINES)
def _entries(lines: tuple[Markup, ...], number: int, ahead: bool, live: bool) -> list[Markup]:
    return [
        el(
            "li",
            line,
            id=f"log-{number}-{n}",
            cls="ahead" if ahead else None,
            data_act="replay" if live else None,
            data_arg=number,
        )
        for n, line in enumerate(lines)
    ][::-1]
