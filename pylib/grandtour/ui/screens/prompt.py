"""The card that says who must do what: a turn, a hand-over, or the result."""

from functools import cache
from typing import NamedTuple

from grandtour.core.standing_orders import due_order, standing_orders
from grandtour.core.words import counted
from grandtour.draw.markup import Content, Markup, classes, el, join
from grandtour.draw.words import YOU, does, listed
from grandtour.rooms.entries import Change, Kind
from grandtour.ui.play.handover import EVERYONE, SEAT, ordering_seat
from grandtour.ui.play.links import LOCAL_NOTE, message_for
from grandtour.ui.play.plans import plan_of, planned_move, planning_seat
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.play.undo import Undo, undo_kind
from grandtour.ui.screens.log import news
from grandtour.ui.screens.widgets import action, glyph, link_box, opener, pace_switch
from grandtour.ui.state import NEW, App, Device, Dialog

LATEST_LINES = 4


class Card(NamedTuple):
    heading: Markup
    """What is asked, which a screen reader is told whenever it changes."""
    markup: Markup


def card(
    kind: str,
    seat: int | None,
    heading: Content,
    beside: Content,
    *body: Content,
    remark: Content = None,
) -> Card:
    """A `remark` takes the heading's place where there is no room for both."""
    words = join(heading)
    section = el(
        "section",
        el(
            "div",
            el("div", el("h2", words, tabindex=-1), remark, cls="asked"),
            beside,
            cls="headline",
        ),
        body,
        id="prompt",
        cls=classes("prompt", kind, seat is not None and f"seat-{seat}"),
    )
    return Card(words, section)


@cache
def headline_button(name: str, icon: str, label: str, key: str) -> Markup:
    return action(name, glyph(icon), label, cls="stacked", id=key)


def prompt(app: App, table: Table) -> Card:
    mover = table.match.to_move
    if mover is None:
        heading, body = _result(table, app.device)
    elif table.mode is Mode.TURN:
        heading, body = _turn(app, table, mover)
    elif table.mode is Mode.THINK:
        heading, body = _think(app, table, mover)
    elif table.mode is Mode.ASK:
        heading, body = _ask(table, mover)
    elif table.claimed is not None:
        heading, body = _claim(table, table.claimed)
    elif table.mode is Mode.PASS:
        heading, body = _pass(table, mover)
    else:
        heading, body = _elsewhere(app, table, mover)
    return card(
        table.mode.name.lower(),
        mover,
        heading,
        headline_buttons(app, table),
        body,
        _guests(table),
        table.mode in (Mode.TURN, Mode.PASS, Mode.WAIT) and latest(app, table),
        remark=table.mode is Mode.TURN and (warning(table) or _hint(app, table)),
    )


def headline_buttons(app: App, table: Table) -> Content:
    coached = table.mode is Mode.TURN and table.gives_hints
    hint: Content = coached and headline_button("hint", "hint", "Hint", "tool-hint")
    if table.mode is Mode.TURN and not table.picked and planned_move(app.storage, table):
        hint = headline_button("planned", "pencil", "Planned", "planned")
    if table.picked or table.mode is Mode.CLAIM:
        return hint, headline_button("unpick", "back", "Back", "way-back")
    redo = bool(table.undone) and headline_button("redo", "redo", "Redo", "redo")
    if undo_kind(table) is not Undo.NONE:
        return redo, hint, headline_button("undo", "undo", "Undo", "way-back")
    if app.room and not redo and (length := app.room.visit.member.last_turn) is not None:
        change = str(Change(Kind.BACK, length))
        label = glyph("undo"), "Undo"
        return hint, action("propose", label, cls="stacked", id="way-back", data_arg=change)
    # Undo's place stays empty, so that one tap too many does nothing.
    return redo, hint, redo and el("span", cls="stacked")


def latest(app: App, table: Table) -> Content:
    """The end of the news, in whatever room is left. A screen reader has been told already."""
    lines = [el("p", line) for line in news(app, table)[: -LATEST_LINES - 1 : -1]]
    return lines and el("div", lines, cls="latest", aria_hidden="true")


def _guests(table: Table) -> Content:
    """The way back to playing by link."""
    guests = sorted(table.seats.guests & table.here) if table.seats else []
    if not guests or table.picked or table.mode in (Mode.CLAIM, Mode.OVER):
        return None
    words = el(
        "span", listed(table.history.names[seat] for seat in guests), " not here? Go by link"
    )
    return action("guests-away", words, cls="quiet small aside")


def claim(pick: str, *label: Content, cls: str = "") -> Markup:
    return el("button", label, type="button", cls=classes("button", cls), data_pick=pick)


def warning(table: Table) -> Content:
    return table.warning and el("p", table.warning, cls="warning", role="alert")


def _hint(app: App, table: Table) -> Content:
    looking = table.advice.wanted and not app.stalled
    hint = "Looking for a good move…" if looking else table.advice.words(table.picked)
    return hint and el("p", hint, cls="advice")


def turn_controls(table: Table) -> Markup:
    return el("div", table.history.drawing.controls(table.scene), cls="controls", id="controls")


def _turn(app: App, table: Table, mover: int) -> tuple[Content, Content]:
    drawing, scene = table.history.drawing, table.scene
    due = due_order(table.match)
    whose = "Your turn: " if scene.names[mover] == YOU else (scene.name(mover), ", ")
    return (whose, drawing.prompt(scene)), (
        due
        and due.refusal
        and el(
            "p",
            f"Your order to {due.order.kind.words(due.order.settings)} has lapsed. {due.refusal}",
            cls="warning",
        ),
        _stalled(app),
        turn_controls(table),
        drawing.shows_values and table.gives_hints and _analysis_switch(app, table),
    )


def _analysis_switch(app: App, table: Table) -> Markup:
    found = table.advice.analysis
    if not app.analysing:
        note = ""
    elif found is None:
        note = "Working it out…"
    else:
        note = "Final margins with perfect play." if found.exact else "These are only estimates."
    box = el("input", type="checkbox", checked=app.analysing, data_input="analysis", id="analysis")
    return el("div", el("label", box, "Analysis"), el("span", note, cls="note"), cls="analysis")


def _stalled(app: App) -> Content:
    return app.stalled and (
        el("p", f"The computer has stopped, but the game is safe. {app.stalled}", cls="warning"),
        el(
            "div",
            action("retry", "Try again", cls="small"),
            opener(Dialog.SEATS, "Change seats", cls="small"),
            cls="row",
        ),
    )


def _think(app: App, table: Table, mover: int) -> tuple[Content, Content]:
    lines = table.history.news(table.fresh_from, 2)
    if table.room:
        words = el(
            "p", "Keep this page open: the others get the moves when it is done.", cls="note"
        )
        return (table.history.names[mover], " is thinking…"), _stalled(app) or words
    if table.here and all(table.match.scores[seat] is None for seat in table.here):
        new_game = el("a", "New game", href=f"#{NEW}{table.match.game}", cls="button small")
        return "You are out of the game", (
            _stalled(app) or el("p", "The others play on to the end. ", new_game, cls="note"),
            pace_switch(app.pace),
        )
    return (table.history.names[mover], " is thinking…"), (
        _stalled(app) or el("p", ((line, " ") for line in lines), cls="news"),
        pace_switch(app.pace),
    )


def _ask(table: Table, mover: int) -> tuple[Content, Content]:
    badge, names = table.history.drawing.badge, table.history.names
    humans = sorted(table.match.setup.humans)
    plain = table.history.plain_names
    claims = (
        claim(
            f"{SEAT}{seat}",
            badge(seat),
            names[seat],
            plain.count(plain[seat]) > 1 and f" (seat {seat + 1})",
        )
        for seat in humans
    )
    return "Who are you?", (
        el("p", names[mover], " is next. This device will remember your answer.", cls="note"),
        el("div", claims, cls="row"),
        el(
            "div",
            len(humans) > 1 and claim(EVERYONE, "We are all here", cls="small"),
            len(humans) > 2 and opener(Dialog.SEATS, "Several of us", cls="small"),
            action("watch", "Just watching", cls="small"),
            cls="row",
        ),
    )


def _claim(table: Table, seat: int) -> tuple[Content, Content]:
    name = table.history.names[seat]
    secrets = table.match.rules.has_secrets or table.match.rules.order_kinds
    return ("Is ", name, " at this device?"), (
        el(
            "p",
            "It will then play their turns",
            ", and show what only they may see." if secrets else ".",
            cls="note",
        ),
        el(
            "div",
            action("unpick", "No", cls="primary"),
            claim(f"{SEAT}{seat}", el("span", "Yes, ", name, " is here")),
            cls="row",
        ),
    )


def _pass(table: Table, mover: int) -> tuple[Content, Content]:
    name = table.history.names[mover]
    return ("Pass the device to ", name), (
        el("p", "Everyone else, look away: the next screen is secret.", cls="note"),
        claim(f"{SEAT}{mover}", el("span", "I am ", name), cls="primary wide"),
    )


def _send_buttons(device: Device) -> Markup:
    return el(
        "div",
        action("share", glyph("share"), "Share", cls="primary")
        if device.can_share
        else action("copy-message", glyph("share"), "Copy message", cls="primary"),
        action("copy-link", glyph("link"), "Copy link"),
        cls="row",
    )


def plan_button(app: App, table: Table) -> Content:
    if planning_seat(table) is None:
        return None
    return action(
        "plan",
        glyph("pencil"),
        "Your plan" if plan_of(app.storage, table) else "Plan ahead",
        cls="small",
        data_arg=table.match.rules.plans[0],
    )


def _orders_button(table: Table) -> Content:
    if (seat := ordering_seat(table)) is None:
        return None
    count = len(standing_orders(table.match, seat)) if len(table.here) == 1 else 0
    label = f"Standing orders ({count})" if count else "Leave standing orders first"
    return opener(Dialog.ORDERS, glyph("orders"), label, cls="small")


def _elsewhere(app: App, table: Table, mover: int) -> tuple[Content, Content]:
    device, name, setup = app.device, table.history.names[mover], table.match.setup
    # The computer moves on the device of any of its opponents.
    seat = min(setup.humans) if setup.level(mover) else mover
    take_over = claim(
        f"{SEAT}{seat}",
        el("span", table.history.names[seat], " is here? Play on this device"),
        cls="quiet small aside",
    )
    if table.mode is Mode.WAIT:
        box = link_box("When a newer link comes, open it or paste it here.", cls="awaited")
        out = table.here and all(table.match.scores[each] is None for each in table.here)
        return ("You are out. " if out else "", "Waiting for ", name), (
            box,
            el("div", plan_button(app, table), take_over, cls="row asides"),
        )
    return ("Send this link to ", name), (
        el("p", f"“{message_for(table)}”", cls="note"),
        _send_buttons(device),
        link_box("When the reply comes, open it or paste it here.", cls="awaited reply"),
        el("div", _orders_button(table), take_over, cls="row asides"),
        device.local and el("p", LOCAL_NOTE, cls="note"),
    )


def _result(table: Table, device: Device) -> tuple[Content, Content]:
    match, drawing, names = table.match, table.history.drawing, table.history.names
    winners = [names[seat] for seat in match.winners]
    if len(winners) == len(names):
        heading = join("It is a tie")
    elif winners:
        alone = len(winners) == 1
        heading = (
            does(winners[0], "wins!", "win!") if alone else join(listed(winners), " share the win!")
        )
    else:
        heading = join("Nobody wins")
    tell_others = table.to_send and not (table.all_here or table.room)
    return heading, (
        el("div", drawing.outcome(table.scene), cls="prose"),
        drawing.keeps_total and _series(table),
        el(
            "div",
            tell_others
            and (
                el("p", "Send the link, so that the others see the end.", cls="note"),
                _send_buttons(device),
            ),
            el(
                "div",
                _rematch(table, cls="" if tell_others else "primary"),
                action("review", "Review"),
                action("replay", "Replay", data_arg=0),
                el("a", "New game", href=f"#{NEW}{match.game}", cls="button"),
                cls="row after",
            ),
            cls="next",
        ),
    )


def _rematch(table: Table, cls: str) -> Content:
    if table.room:
        return bool(table.here) and action(
            "ask", "Rematch", cls=cls, data_arg=str(Change(Kind.REMATCH))
        )
    return action("rematch", "Rematch", cls=cls)


def _series(table: Table) -> Markup:
    series = table.match.setup.series
    if series is None:
        return el("p", "A rematch swaps sides and keeps a running total.", cls="note")
    totals = (
        join(n, " ", el("b", total))
        for n, total in zip(table.history.names, table.match.totals(), strict=True)
    )
    return el(
        "p", f"Total after {counted(series.games + 1, 'game')}: ", listed(totals), ".", cls="series"
    )
