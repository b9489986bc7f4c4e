"""The strip of seats, and the sheet that a tap on one opens."""

from typing import Any

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.draw.scene import Scene
from grandtour.draw.words import YOU
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Table
from grandtour.ui.screens.regions import region
from grandtour.ui.screens.room_words import seat_notes
from grandtour.ui.state import App


def seat_strip(
    app: App, table: Table, history: History, scene: Scene[Any, Any], mover: int | None
) -> Markup:
    match, drawing = history.match, history.drawing
    scores, winners = match.scores, match.winners
    totals = match.totals() if drawing.keeps_total and match.setup.series else None

    free = app.room.visit.member.room.free_seats if app.room else []
    notes = seat_notes(app.room.visit.member, app.now) if app.room and not app.replay else {}
    attending = app.room.visit.seats_present(app.now) if app.room else frozenset()

    def card(seat: int) -> Markup:
        score = scores[seat]
        yours = seat in table.here and len(table.here) < len(match.names) and not app.practice
        tag = match.setup.level(seat) or (yours and scene.names[seat] != YOU and "you")
        present = seat in attending
        tag = not app.solving and notes.get(seat, tag)
        button = el(
            "button",
            drawing.badge(seat),
            scene.name(seat),
            present and unseen("here now"),
            el("span", tag, cls=classes("you", seat in notes and "state")),
            el(
                "span",
                "out" if score is None else score,
                totals and el("small", f"total {totals[seat]}"),
                cls="score",
            ),
            seat in winners and unseen("winner"),
            el("span", drawing.holdings(scene, seat), cls="holdings"),
            type="button",
            data_act="seat",
            data_arg=seat,
            aria_expanded=str(seat == app.sheets.seat).lower(),
            aria_controls="sheet",
        )
        return el(
            "li",
            button,
            id=f"seat-{seat}",
            cls=classes(
                f"seat seat-{seat}",
                seat == mover and "to-move",
                seat in winners and "winner",
                score is None and "out",
                yours and "yours",
                present and "present",
                seat in free and "free",
            ),
            aria_current="true" if seat == mover else None,
        )

    cards = map(card, drawing.seat_order(scene))
    cls = f"seats of-{len(match.names)}"
    return region(el("ul", cards, cls=cls, id="seats", aria_label="Players"))


def seat_sheet(history: History, scene: Scene[Any, Any], seat: int) -> tuple[Content, Content]:
    """Its title and its body."""
    match, drawing = history.match, history.drawing
    score, level = match.scores[seat], match.setup.level(seat)
    facts = "out" if score is None else counted(score, drawing.score_unit)
    title = (
        drawing.badge(seat),
        scene.name(seat),
        el("span", facts, level and f" · {level} computer", cls="note"),
    )
    return title, drawing.seat_details(scene, seat)
