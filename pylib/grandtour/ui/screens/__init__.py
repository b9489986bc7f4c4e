"""The page's markup, as a pure function of its state."""

from typing import NamedTuple

from grandtour.draw.markup import Markup, el, join
from grandtour.ui.screens.dialogs import dialog
from grandtour.ui.screens.home import home
from grandtour.ui.screens.setup import setup
from grandtour.ui.screens.table import table_screen
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.state import App, Notice
from grandtour.ui.table import Mode

_STATES = {Mode.TURN: "turn", Mode.OVER: "over"}


class Page(NamedTuple):
    markup: Markup
    state: str
    """For `<body data-state>`."""
    title: str


def render(app: App) -> Page:
    if table := app.shown_table:
        match = table.match
        turn = "Game over" if match.to_move is None else f"{match.names[match.to_move]} to move"
        body = table_screen(table, app.device)
        state, title = _STATES.get(table.mode, "handover"), f"{turn} · {match.rules.about.title}"
    elif form := app.shown_form:
        body, state, title = setup(form), "home", f"New game · {form.kind.about.title}"
    else:
        body, title = home(app.table), "Grand Tour"
        state = "error" if app.notice and app.notice.error else "home"
    return Page(join(body, _notice(app.notice), dialog(app)), state, title)


def first_screen() -> str:
    """The home screen, which the build puts in the page to show before Python starts."""
    return render(App()).markup


def crash_screen(cause: str) -> Page:
    """Needs nothing of the state, since drawing that may be what failed."""
    card = el(
        "main",
        el("h1", "Something went wrong"),
        el("p", "This is a fault in Grand Tour, not in your game. No move has been lost:"),
        el("p", "the address bar still holds the game’s link, and reloading opens it again."),
        el("p", cause, cls="note"),
        el(
            "div",
            action("close", "Try again", cls="primary"),
            el("a", "Home", href="#", cls="button"),
            cls="row",
        ),
        cls="card crash",
        role="alert",
    )
    return Page(card, "error", "Grand Tour")


def _notice(notice: Notice | None) -> Markup:
    shown = notice and el(
        "div",
        el("p", notice.text),
        notice.error and action("close", glyph("close"), cls="quiet", aria_label="Dismiss"),
        id=f"notice-{notice.serial}",
        cls="notice error" if notice.error else "notice",
        role="alert" if notice.error else None,
    )
    return el("div", shown, id="notices", aria_live="polite")
