"""What the table says when the saved game is further on, or has gone another way."""

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.core.rules import CHANCE
from grandtour.draw.markup import Content, Markup, el
from grandtour.ui.play.history import History
from grandtour.ui.saves.forks import Line
from grandtour.ui.screens.widgets import action
from grandtour.ui.state import Keeping


def crossroads(keeping: Keeping, history: History) -> Content:
    later, rival = keeping.found.later, keeping.found.rival
    if later:
        return _card(
            "This is an earlier position",
            el("p", "This device has the game further on. ", later.saved.status, "."),
            el("p", "A different move from here starts a second line.", cls="note"),
            el(
                "div",
                action("resume", "Go to the latest", cls="primary small", data_arg=later.saved.key),
                action("stay", "Stay here", cls="small"),
                cls="row",
            ),
        )
    if keeping.trouble:
        fork = rival and f" It differs from the saved game at move {_parting(history, rival)}."
        text = "Not saved on this device: keep the link."
        return el("p", text, fork, cls="warning crossroads", id="crossroads")
    return _fork(history, keeping.saved.key, rival) if rival and keeping.saved else None


def _parting(history: History, rival: Line) -> int:
    return max(1, history.stop_at(rival.common + 1))


def _card(title: str, *body: Content) -> Markup:
    return el(
        "section", el("h2", title), body, cls="card crossroads", id="crossroads", role="status"
    )


def _first_words(history: History, common: int) -> Content:
    steps = range(common + 1, history.match.length + 1)
    return next((line for number in steps for line in history.lines(number)), None)


def _secret_chooser(history: History, other: History, common: int) -> int | None:
    """Who made the step at which the lines part, if the two look the same to an onlooker."""
    before = history.moments[common]
    one, two = (
        before.rules.public_step(before.state, line.moments[common + 1].step)
        for line in (history, other)
    )
    return before.to_move if one == two and before.to_move != CHANCE else None


def _now(history: History) -> Content:
    mover = history.match.to_move
    if mover is None:
        return "It has ended."
    return f"Now at move {history.move_number}, with ", history.names[mover], " to play."


def _fork(history: History, own_key: str, rival: Line) -> Content:
    try:
        other = History(load(rival.saved.link))
    except GameError:
        return None
    chooser = _secret_chooser(history, other, rival.common)
    choices = (
        ("This line", history, own_key, "Go on with this one"),
        ("Saved line", other, rival.saved.key, "Go on with the saved one"),
    )
    return _card(
        f"This game went two ways at move {_parting(history, rival)}",
        chooser is not None and el("p", history.names[chooser], "’s secret choice there differs."),
        (
            el(
                "p",
                el("b", label, ": "),
                chooser is None and (_first_words(line, rival.common), " "),
                _now(line),
            )
            for label, line, _, _ in choices
        ),
        el("p", "Agree with the others which one counts. Both are kept.", cls="note"),
        el(
            "div",
            (action("choose-line", words, cls="small", data_arg=key) for *_, key, words in choices),
            cls="row",
        ),
    )
