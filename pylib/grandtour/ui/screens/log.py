"""The log, a page at a time and newest first, with the news marked."""

from functools import lru_cache

from grandtour.draw.markup import Content, Markup, classes, el, join
from grandtour.rooms.position import Note
from grandtour.rooms.talk import Said
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.screens.room_words import note_words
from grandtour.ui.screens.talk import talk_box
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.state import App

PAGE_LINES = 30
LOOK_AHEAD = 5
"""Steps beyond the one that a replay shows."""


def news_from(app: App, table: Table) -> int | None:
    """The number of steps after which the log is news to the people here."""
    return None if app.replay or app.practice or table.mode is Mode.OVER else table.recap_from


def news(app: App, table: Table) -> list[Markup]:
    since = news_from(app, table)
    return [] if since is None else table.history.news(since, PAGE_LINES)


def log(app: App, table: Table, shown: int) -> Markup:
    sheets, since = app.sheets, news_from(app, table)
    aside = (*table.room.notes, *table.room.talk) if table.room else ()
    page = _page(table.history, shown, sheets.log_end, since, sheets.step, not app.practice, aside)
    return join(talk_box(app), page) if app.room else page


def _aside(each: Note | Said, history: History) -> Markup:
    if isinstance(each, Note):
        return el("li", el("p", note_words(each, history.names)), cls="agreed")
    return el("li", el("p", history.names[each.seat], ": ", el("bdi", each.text)), cls="said")


@lru_cache(maxsize=1)
def _page(
    history: History,
    shown: int,
    end: int | None,
    since: int | None,
    chosen: int | None,
    replays: bool,
    aside: tuple[Note | Said, ...],
) -> Markup:
    new, old = list[Markup](), list[Markup]()
    number, count = min(end or shown + LOOK_AHEAD, history.match.length), 0
    while number >= 0 and count < PAGE_LINES:
        entries = old if since is None or number <= since else new
        for each in (each for each in reversed(aside) if each.length == number):
            entries.append(_aside(each, history))
            count += 1
        if number and (lines := history.lines(number)):
            entries.append(_entry(lines, number, number > shown, number == chosen, replays))
            count += len(lines)
        number -= 1
    return el(
        "div",
        _turn_page("later", "Show the latest moves", 0 if end else None),
        el(
            "section",
            new and el("h3", "Since your last move" if since else "So far"),
            el("ol", new, cls="log"),
            id="panel-recap",
            hidden=not new,
        ),
        el("ol", old, cls="log", id="log-earlier"),
        not count and el("p", "No moves yet.", cls="note"),
        _turn_page("earlier", "Show earlier moves", number if number > 0 else None),
    )


def _turn_page(way: str, label: str, end: int | None) -> Content:
    return end is not None and action(
        "log-page", label, cls="quiet small wide", data_arg=end, id=f"log-page-{way}"
    )


@lru_cache(maxsize=2 * PAGE_LINES)
def _entry(
    lines: tuple[Markup, ...], number: int, ahead: bool, chosen: bool, replays: bool
) -> Markup:
    return el(
        "li",
        el(
            "button",
            (el("span", line, cls="line") for line in lines),
            type="button",
            data_act="show-step",
            data_arg=number,
            aria_pressed=str(chosen).lower(),
        ),
        chosen
        and replays
        and action("replay", glyph("replay"), "Replay", cls="small", data_arg=number),
        id=f"log-{number}",
        cls=classes(ahead and "ahead", chosen and "chosen") or None,
    )
