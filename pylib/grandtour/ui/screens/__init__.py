"""The page's markup, as a pure function of its state."""

from typing import NamedTuple

from grandtour.draw.markup import Markup, el, join
from grandtour.draw.words import YOU
from grandtour.ui.attention import turns_waiting
from grandtour.ui.play.puzzle import PuzzleWanted, Stage
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.screens.dialogs import dialog
from grandtour.ui.screens.editor import editor
from grandtour.ui.screens.home import home
from grandtour.ui.screens.lobby import lobby
from grandtour.ui.screens.puzzle import puzzle_wanted
from grandtour.ui.screens.regions import region, split, whole
from grandtour.ui.screens.setup import setup
from grandtour.ui.screens.table import table_screen
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.state import App, Home, Notice

_STATES = {Mode.TURN: "turn", Mode.THINK: "thinking", Mode.OVER: "over"}
_PUZZLE_STATES = {Stage.SOLVING: "turn", Stage.CHECKING: "thinking"}


class Page(NamedTuple):
    body: Markup
    state: str
    """For `<body data-state>`."""
    title: str
    link: str = ""
    """For `<body data-link>`: at a table, the match as far as this device may know it."""

    @property
    def regions(self) -> dict[str, str]:
        return split(self.body)

    @property
    def markup(self) -> Markup:
        return whole(self.body)


def render(app: App) -> Page:
    if table := app.table:
        body, title = (
            table_screen(app, app.trial or table),
            f"{_whose_move(table)} · {table.match.rules.about.title}",
        )
        # Closing the replay of a game in progress hands the table back to its players.
        paused = app.replay and table.mode is not Mode.OVER
        state = "handover" if paused else _state(app, table)
    elif entering := app.lobby:
        body, state, title = lobby(entering), "lobby", "A room · Grand Tour"
    elif lesson := app.lesson:
        body, state = table_screen(app, lesson.table), "over" if lesson.finished else "turn"
        title = f"Learn {lesson.table.match.rules.about.title}"
    elif solving := app.solving:
        body, state = table_screen(app, solving.table), _PUZZLE_STATES.get(solving.stage, "over")
        title = f"Puzzle {solving.name.number} · {solving.table.match.rules.about.title}"
    elif isinstance(app.screen, PuzzleWanted):
        body, state, title = puzzle_wanted(app.screen.name), "thinking", "A puzzle · Grand Tour"
    elif editing := app.editor:
        body, state = editor(editing, app.storage), "home"
        title = f"{editing.option.rival.label} editor"
    elif form := app.form:
        body, state, title = setup(form), "home", f"New game · {form.kind.about.title}"
    else:
        body = home(app, app.home or Home())
        title = "Your turn · Grand Tour" if turns_waiting(app) else "Grand Tour"
        state = "error" if app.notice and app.notice.error else "home"
    over = dialog(app)
    page = join(region(body), _notice(app.notice), over and region(join(over)))
    return Page(page, state, title, table.open_history.link if table else "")


def _state(app: App, table: Table) -> str:
    if app.room and app.room.choosing_seat:
        return "lobby"
    waiting = table.room and table.mode is Mode.WAIT
    return "waiting" if waiting else _STATES.get(table.mode, "handover")


def _whose_move(table: Table) -> str:
    if (mover := table.match.to_move) is None:
        return "Game over"
    name = table.history.plain_names[mover]
    yours = name == YOU or (table.room and table.here == {mover})
    return "Your turn" if yours else f"{name} to move"


def first_screen() -> str:
    """The home screen, which the build puts in the page to show before Python starts."""
    return render(App()).markup


def crash_screen(cause: str, address: str) -> Page:
    """Needs nothing of the state, since drawing that may be what failed."""
    card = el(
        "main",
        el("h1", "Something went wrong"),
        el("p", "This is a fault in Grand Tour, and no move is lost. This link holds the game:"),
        el("textarea", address, readonly=True, rows=3, aria_label="Link"),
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
    return region(el("div", shown, id="notices", aria_live="polite"))
