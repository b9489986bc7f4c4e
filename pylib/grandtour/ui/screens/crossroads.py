"""What the table says when the saved game is further on, or has gone another way."""

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.draw.markup import Content, Markup, el
from grandtour.ui.filing import Line
from grandtour.ui.screens.widgets import action
from grandtour.ui.state import Keeping
from grandtour.ui.story import Story


def crossroads(keeping: Keeping, story: Story) -> Content:
    later, rival = keeping.found.later, keeping.found.rival
    if later:
        return _card(
            "This is an earlier position",
            el("p", "This device has the game further on. ", later.saved.status, "."),
            el(
                "div",
                action("resume", "Go to the latest", cls="primary small", data_arg=later.saved.key),
                action("stay", "Stay here", cls="small"),
                cls="row",
            ),
        )
    if rival and keeping.saved:
        return _fork(story, keeping.saved.key, rival)
    return keeping.trouble and el(
        "p", "Not saved on this device: keep the link.", cls="warning crossroads", id="crossroads"
    )


def _card(title: str, *body: Content) -> Markup:
    return el(
        "section", el("h2", title), body, cls="card crossroads", id="crossroads", role="status"
    )


def _first_words(story: Story, common: int) -> Content:
    steps = range(common + 1, story.match.length + 1)
    return next((line for number in steps for line in story.lines(number)), None)


def _fork(story: Story, own_key: str, rival: Line) -> Content:
    try:
        other = Story(load(rival.saved.link))
    except GameError:
        return None
    choices = (
        ("This line", story, own_key, "Go on with this one"),
        ("Saved line", other, rival.saved.key, "Go on with the saved one"),
    )
    return _card(
        f"This game went two ways at move {max(1, story.stop_at(rival.common + 1))}",
        (
            el(
                "p",
                el("b", label, ": "),
                _first_words(line, rival.common),
                f" Now at move {line.move_number}.",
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
