"""The table: seats, board, prompt, panels and log."""

from collections.abc import Iterator

from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.draw.words import counted
from grandtour.ui.screens.prompt import prompt
from grandtour.ui.screens.widgets import action, bar, glyph, rules_tool, tool
from grandtour.ui.state import Device, Dialog
from grandtour.ui.table import Mode, Table

LOG_LINES = 60


def table_screen(table: Table, device: Device) -> Markup:
    match, drawing, scene = table.match, table.story.drawing, table.scene
    board = drawing.board(scene)
    tools = (
        rules_tool(),
        tool("dialog", "seats", "Seats", Dialog.SEATS.value),
        tool("copy-link", "link", "Copy link"),
        device.can_share and tool("share", "share", "Share"),
    )
    status = "Game over" if table.mode is Mode.OVER else drawing.status(scene)
    side = (
        el("div", status, cls="status", id="status-line"),
        el(
            "ul",
            _seats(table),
            cls=f"seats of-{len(match.names)}",
            id="seats",
            aria_label="Players",
        ),
        prompt(table, device),
        el("div", _recap(table), _panels(table), _log(table), cls="panels", id="panels"),
    )
    return el(
        "div",
        bar(match.rules.about.title, tools),
        el(
            "main",
            el("div", board, ' data-zoom="' in board and _zoom_buttons(), cls="board"),
            el("div", side, cls="side"),
            cls="table",
        ),
        id=f"table-{match.setup.id:08x}",
        cls=f"playing game-{match.game}",
    )


def _zoom_buttons() -> Markup:
    buttons = (
        el("button", glyph(icon), type="button", cls="button", data_view=icon, aria_label=label)
        for icon, label in (("plus", "Zoom in"), ("minus", "Zoom out"), ("fit", "Whole board"))
    )
    return el("div", buttons, cls="zoom")


def _seats(table: Table) -> Iterator[Markup]:
    match, drawing, scene = table.match, table.story.drawing, table.scene
    scores, winners = match.scores, match.winners
    totals = match.totals() if drawing.keeps_total and match.setup.series else None
    for seat in drawing.seat_order(scene):
        score = scores[seat]
        yours = seat in table.here and not table.all_here
        yield el(
            "li",
            el(
                "div",
                drawing.badge(seat),
                scene.name(seat),
                yours and el("span", "you", cls="you"),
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


def _panel(key: str, title: str, body: Content, is_open: bool = True) -> Markup:
    # The page keeps a panel as the player left it, until `data-open` changes.
    return el(
        "details",
        el("summary", title),
        body,
        id=f"panel-{key}",
        cls="card panel",
        open=is_open,
        data_open=is_open,
    )


def _panels(table: Table) -> Iterator[Markup]:
    for panel in table.story.drawing.panels(table.scene):
        yield _panel(panel.title.lower().replace(" ", "-"), *panel)


def _recap(table: Table) -> Content:
    if table.recap_from is None:
        return None
    lines = [line for step in table.story.log[table.recap_from :] for line in step]
    title = "Since your last move" if table.recap_from else "So far"
    listing = el("ol", (el("li", line) for line in lines[-LOG_LINES:]), cls="log")
    return lines and _panel("recap", title, listing)


def _log(table: Table) -> Markup:
    """Newest first, so that the news never has to be scrolled to."""
    log, items = table.story.log, list[Markup]()
    number = len(log)
    while number and (table.whole_log or len(items) < LOG_LINES):
        number -= 1
        lines = [el("li", line, id=f"log-{number}-{n}") for n, line in enumerate(log[number])]
        items += reversed(lines)
    body = (
        el("ol", items, cls="log", reversed=True)
        if items
        else el("p", "No moves yet.", cls="note"),
        any(log[:number]) and action("whole-log", "Show earlier moves", cls="quiet"),
    )
    return _panel("log", "Moves", body)
