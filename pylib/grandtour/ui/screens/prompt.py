"""The card that says who must do what: a turn, a hand-over, or the result."""

from grandtour.draw.markup import Content, Markup, classes, el, join
from grandtour.draw.words import counted, listed
from grandtour.ui.reducer import EVERYONE, SEAT
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.sharing import LOCAL_NOTE, message_for
from grandtour.ui.state import NEW, Device, Dialog
from grandtour.ui.table import Mode, Table, Undo


def prompt(table: Table, device: Device) -> Markup:
    mover = table.match.to_move
    if mover is None:
        heading, body = _result(table, device)
    elif table.mode is Mode.TURN:
        heading, body = _turn(table, mover)
    elif table.mode is Mode.ASK:
        heading, body = _ask(table, mover)
    elif table.mode is Mode.PASS:
        heading, body = _pass(table, mover)
    else:
        heading, body = _elsewhere(table, mover, device)
    return el(
        "section",
        el(
            "div",
            el("h2", heading, aria_live="polite"),
            _way_back(table),
            cls="headline",
        ),
        body,
        id="prompt",
        cls=classes("card prompt", table.mode.name.lower(), mover is not None and f"seat-{mover}"),
    )


def _way_back(table: Table) -> Content:
    if table.picked:
        return action("unpick", glyph("back"), "Back", cls="small", id="way-back")
    possible = table.undo_kind is not Undo.NONE
    return possible and action("undo", glyph("undo"), "Undo", cls="small", id="way-back")


def _claim(pick: str, *label: Content, cls: str = "") -> Markup:
    return el("button", label, type="button", cls=classes("button", cls), data_pick=pick)


def _turn(table: Table, mover: int) -> tuple[Content, Content]:
    drawing, scene = table.story.drawing, table.scene
    return (scene.name(mover), ", ", drawing.prompt(scene)), (
        table.hint and el("p", table.hint, cls="warning", role="alert"),
        el("div", drawing.controls(scene), cls="controls"),
    )


def _ask(table: Table, mover: int) -> tuple[Content, Content]:
    badge, names = table.story.drawing.badge, table.story.names
    claims = (_claim(f"{SEAT}{seat}", badge(seat), name) for seat, name in enumerate(names))
    return "Who are you?", (
        el("p", names[mover], " is next. This device will remember your answer.", cls="note"),
        el("div", claims, cls="row"),
        el(
            "div",
            _claim(EVERYONE, "We are all here", cls="small"),
            len(names) > 2
            and action("dialog", "Several of us", cls="small", data_arg=Dialog.SEATS.value),
            action("watch", "Just watching", cls="small"),
            cls="row",
        ),
    )


def _pass(table: Table, mover: int) -> tuple[Content, Content]:
    name = table.story.names[mover]
    return ("Pass the device to ", name), (
        el("p", "Everyone else, look away: the next screen is secret.", cls="note"),
        _claim(f"{SEAT}{mover}", el("span", "I am ", name), cls="primary wide"),
    )


def _send_buttons(device: Device, primary: bool) -> Markup:
    cls = "primary" if primary else ""
    return el(
        "div",
        action("share", glyph("share"), "Share", cls=cls)
        if device.can_share
        else action("copy-message", glyph("share"), "Copy message", cls=cls),
        action("copy-link", glyph("link"), "Copy link"),
        cls="row",
    )


def _elsewhere(table: Table, mover: int, device: Device) -> tuple[Content, Content]:
    name = table.story.names[mover]
    take_over = _claim(
        f"{SEAT}{mover}", el("span", name, " is here? Play on this device"), cls="quiet small aside"
    )
    if table.mode is Mode.WAIT:
        note = "When a newer link comes, open it or paste it here."
        return ("Waiting for ", name), (el("p", note, cls="note"), take_over)
    return ("Send this link to ", name), (
        el("p", f"“{message_for(table)}”", device.local and f" {LOCAL_NOTE}", cls="note"),
        _send_buttons(device, primary=True),
        take_over,
    )


def _result(table: Table, device: Device) -> tuple[Content, Content]:
    match, drawing, names = table.match, table.story.drawing, table.story.names
    winners = [names[seat] for seat in match.winners]
    if len(winners) == len(names):
        heading = join("It is a tie")
    elif winners:
        heading = join(listed(winners), " wins!" if len(winners) == 1 else " share the win!")
    else:
        heading = join("Nobody wins")
    tell_others = table.to_send and not table.all_here
    return heading, (
        el("div", drawing.outcome(table.scene), cls="prose"),
        drawing.keeps_total and _series(table),
        tell_others
        and (
            el("p", "Send the link, so that the others see the end."),
            _send_buttons(device, True),
        ),
        el(
            "div",
            action("rematch", "Rematch", cls="" if tell_others else "primary"),
            el("a", "New game", href=f"#{NEW}{match.game}", cls="button"),
            cls="row",
        ),
    )


def _series(table: Table) -> Markup:
    series = table.match.setup.series
    if series is None:
        return el("p", "A rematch swaps sides and keeps a running total.", cls="note")
    totals = (
        join(n, " ", el("b", total))
        for n, total in zip(table.story.names, table.match.totals(), strict=True)
    )
    return el(
        "p", f"Total after {counted(series.games + 1, 'game')}: ", listed(totals), ".", cls="series"
    )
