"""The table: seats, board, prompt and panels."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

from grandtour.core.words import counted
from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.draw.scene import Scene
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.screens.board import board_window, zooms
from grandtour.ui.screens.forks import fork_card
from grandtour.ui.screens.lesson import lesson_card
from grandtour.ui.screens.panels import panels
from grandtour.ui.screens.prompt import prompt
from grandtour.ui.screens.regions import region
from grandtour.ui.screens.replay import replay_card
from grandtour.ui.screens.widgets import bar, rules_tool, tool, zoom_buttons
from grandtour.ui.state import App, Dialog

ANNOUNCED_LINES = 40


def table_screen(app: App, table: Table) -> Markup:
    history, scene = (app.replay or table).history, (app.replay or table).scene
    match, drawing = history.match, history.drawing
    if app.lesson:
        card = lesson_card(app.lesson)
    else:
        card = replay_card(app.replay, table) if app.replay else prompt(app, table)
    board = drawing.board(scene)
    status = "Game over" if match.to_move is None else drawing.status(scene)
    hint = "" if app.replay else table.advice.words(table.picked)
    said = _announcement(history, scene, card.heading, hint)
    side = (
        fork_card(app, app.playing) if app.playing and not app.replay else None,
        region(el("div", status, cls="status", id="status-line")),
        region(
            el(
                "ul",
                _seats(app, table, history, scene),
                cls=f"seats of-{len(match.names)}",
                id="seats",
                aria_label="Players",
            )
        ),
        region(card.markup),
        panels(app, table, scene),
    )
    return el(
        "div",
        bar(match.rules.about.title, rules_tool() if app.lesson else _tools(app, table)),
        el(
            "main",
            el("div", board_window(board), zooms(board) and zoom_buttons(), cls="board"),
            el("div", side, cls="side"),
            region(el("div", said, id="announcer", cls="unseen", role="log")),
            cls="table",
        ),
        id=f"table-{match.setup.id:08x}",
        cls=f"playing game-{match.game}",
    )


def _tools(app: App, table: Table) -> Content:
    return (
        table.mode is Mode.TURN and not app.replay and tool("hint", "hint", "Hint"),
        rules_tool(),
        tool("copy-link", "link", "Copy link"),
        tool("dialog", "more", "More", Dialog.MENU.value),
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


def _seats(app: App, table: Table, history: History, scene: Scene[Any, Any]) -> Iterator[Markup]:
    match, drawing = history.match, history.drawing
    scores, winners = match.scores, match.winners
    totals = match.totals() if drawing.keeps_total and match.setup.series else None
    for seat in drawing.seat_order(scene):
        score = scores[seat]
        yours = seat in table.here and len(table.here) < len(match.names) and not app.lesson
        tag = "you" if yours else match.setup.level(seat)
        yield el(
            "li",
            el(
                "div",
                drawing.badge(seat),
                scene.name(seat),
                tag and el("span", tag, cls="you"),
                el(
                    "span",
                    "out" if score is None else score,
                    totals and el("small", f"total {totals[seat]}"),
                    cls="score",
                    title=None if score is None else counted(score, drawing.score_unit),
                ),
                cls="who",
            ),
            el("div", drawing.holdings(scene, seat), cls="holdings"),
            id=f"seat-{seat}",
            cls=classes(
                f"card seat seat-{seat}",
                seat == match.to_move and "to-move",
                seat in winners and "winner",
                score is None and "out",
            ),
            aria_current="true" if seat == match.to_move else None,
        )
