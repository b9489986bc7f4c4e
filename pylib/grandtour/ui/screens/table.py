"""The table, on one screen: a bar, the seats, the board, the prompt, and a sheet."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from zlib import crc32

from grandtour.draw.boxes import Box
from grandtour.draw.markup import Markup, classes, el
from grandtour.draw.scene import Scene, event_between
from grandtour.ui.play.history import History
from grandtour.ui.play.review import Reviewing
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.screens.board import board_window, zooms
from grandtour.ui.screens.forks import fork_card
from grandtour.ui.screens.lesson import lesson_card
from grandtour.ui.screens.panels import tabs_and_sheet
from grandtour.ui.screens.planning import trial_card
from grandtour.ui.screens.prompt import Card, prompt
from grandtour.ui.screens.puzzle import puzzle_card, puzzle_status
from grandtour.ui.screens.regions import region
from grandtour.ui.screens.replay import replay_card
from grandtour.ui.screens.review import review_card
from grandtour.ui.screens.room import invitation_address, room_card, room_notice
from grandtour.ui.screens.seats import seat_strip
from grandtour.ui.screens.widgets import action, glyph, home_link, sound_switch, zoom_buttons
from grandtour.ui.state import App, Dialog

ANNOUNCED_LINES = 40


def table_screen(app: App, table: Table) -> Markup:
    history, scene = (app.replay or table).history, (app.replay or table).scene
    match, drawing, sheets = history.match, history.drawing, app.sheets
    card, board = _card(app, table), drawing.board(scene)
    choice_on_board = ' data-pick="' in board
    # On the whole screen, the prompt comes back when play cannot go on without it.
    off_board = bool(table.picked or not choice_on_board) and table.mode is not Mode.THINK
    bare = sheets.whole_screen and not (sheets.played and off_board)
    turn = app.replay.before if isinstance(app.replay, Reviewing) else scene
    status = "Game over" if turn.to_move is None else drawing.status(turn)
    status = "A private copy" if app.trial else status
    status = puzzle_status(app.solving) if app.solving else status
    places = _places(table.history, sheets.step)
    if not places and isinstance(app.replay, Reviewing) and app.replay.decision:
        places = _places(history, app.replay.length + 1)
    hint = "" if app.replay else table.advice.words(table.picked)
    said = _announcement(history, scene, card.heading, hint)
    fork = fork_card(app, app.playing) if app.playing and not app.replay else None
    fork = room_notice(app, app.room) if app.room and not (app.replay or app.trial) else fork
    tabs, sheet = tabs_and_sheet(app, table, scene)
    main = el(
        "main",
        home_link(),
        el(
            "div",
            el("h1", match.rules.about.title, tabindex=-1),
            region(el("p", card.heading if bare else status, id="status-line")),
            bare and off_board and action("show-prompt", "Choices", cls="primary small"),
            cls="caption",
        ),
        tabs,
        _tools(zooms(board), sheets.whole_screen, bool(app.practice), app.muted),
        seat_strip(app, table, history, scene, turn.to_move),
        el(
            "div",
            board_window(board, places),
            cls="board",
            data_lit=sheets.seat,
        ),
        region(
            el(
                "div",
                fork,
                region(card.markup),
                id="dock",
                cls=classes("dock", choice_on_board and "low"),
            )
        ),
        sheet,
        region(el("div", said, id="announcer", cls="unseen", role="log")),
        cls=classes(
            "table",
            bool(app.trial) and "trial",
            sheets.whole_screen and "whole-screen",
            bare and "bare",
        ),
        data_sheet=_sheet_place(app),
    )
    return el(
        "div",
        main,
        id=f"table-{match.setup.id:08x}",
        cls=f"playing game-{match.game}",
        data_invitation=invitation_address(app),
    )


def _card(app: App, table: Table) -> Card:
    if app.lesson:
        return lesson_card(app.lesson)
    if app.solving:
        return puzzle_card(app, app.solving)
    if app.playing and app.trial:
        return trial_card(app.trial, app.playing.part)
    if app.findings and isinstance(app.replay, Reviewing):
        return review_card(app.findings, app.replay, app.stalled)
    if app.replay:
        return replay_card(app.replay, table)
    return (app.room and room_card(app, app.room, table)) or prompt(app, table)


def _sheet_place(app: App) -> str | None:
    """On a narrow screen, a sheet that points at the board must leave it in view."""
    if app.sheets.seat is not None or app.sheets.step is not None:
        return "over-prompt"
    return "over-board" if app.sheets.open else None


def _places(history: History, step: int | None) -> list[Box]:
    if step is None or not 1 <= step <= history.match.length:
        return []
    return list(history.drawing.places(event_between(*history.moments[step - 1 : step + 1])))


@lru_cache(maxsize=2)
def _tools(zooming: bool, whole_screen: bool, practice: bool, muted: bool) -> Markup:
    def tool(name: str, icon: str, label: str, cls: str = "", **more: str) -> Markup:
        cls = classes("quiet", cls)
        return action(name, glyph(icon), cls=cls, aria_label=label, title=label, **more)

    return el(
        "div",
        zooming and zoom_buttons(),
        sound_switch(muted, "tool-sound", cls=classes("quiet", not practice and "spare")),
        not practice and tool("copy-link", "link", "Copy link", "spare", id="tool-link"),
        tool(
            "whole-screen",
            "shrink" if whole_screen else "grow",
            "Whole screen",
            id="tool-whole-screen",
            aria_pressed=str(whole_screen).lower(),
        ),
        not practice and tool("dialog", "more", "More", id="tool-more", data_arg=Dialog.MENU.value),
        cls="tools",
    )


def _announcement(
    history: History, scene: Scene[Any, Any], asked: Markup, hint: str
) -> Iterator[Markup]:
    """A screen reader reads each line as it is added: the latest moves, then what is asked.

    A line is added anew only when its id changes, so a redraw repeats nothing.
    """
    since = scene.fresh[0].number - 1 if scene.fresh else scene.beat
    for n, line in enumerate(history.news(since, ANNOUNCED_LINES)):
        yield el("p", line, id=f"said-{scene.beat}-{n}")
    for words in filter(None, (asked, hint)):
        yield el("p", words, id=f"asked-{scene.beat}-{crc32(words.encode()):x}")
