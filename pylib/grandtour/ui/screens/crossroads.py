"""What the table says when the saved game is further on, or has gone another way."""

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.core.rules import CHANCE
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
            el("p", "A different move from here starts a second line.", cls="note"),
            el(
                "div",
                action("resume", "Go to the latest", cls="primary small", data_arg=later.saved.key),
                action("stay", "Stay here", cls="small"),
                cls="row",
            ),
        )
    if keeping.trouble:
        fork = rival and f" It differs from the saved game at move {_parting(story, rival)}."
        text = "Not saved on this device: keep the link."
        return el("p", text, fork, cls="warning crossroads", id="crossroads")
    return _fork(story, keeping.saved.key, rival) if rival and keeping.saved else None


def _parting(story: Story, rival: Line) -> int:
    return max(1, story.stop_at(rival.common + 1))


def _card(title: str, *body: Content) -> Markup:
    return el(
        "section", el("h2", title), body, cls="card crossroads", id="crossroads", role="status"
    )


def _first_words(story: Story, common: int) -> Content:
    steps = range(common + 1, story.match.length + 1)
    return next((line for number in steps for line in story.lines(number)), None)


def _secret_chooser(story: Story, other: Story, common: int) -> int | None:
    """Who made the step at which the lines part, if the two look the same to an onlooker."""
    before = story.moments[common]
    one, two = (
        before.rules.public_step(before.state, line.moments[common + 1].step)
        for line in (story, other)
    )
    return before.to_move if one == two and before.to_move != CHANCE else None


def _now(story: Story) -> Content:
    mover = story.match.to_move
    if mover is None:
        return "It has ended."
    return f"Now at move {story.move_number}, with ", story.names[mover], " to play."


def _fork(story: Story, own_key: str, rival: Line) -> Content:
    try:
        other = Story(load(rival.saved.link))
    except GameError:
        return None
    chooser = _secret_chooser(story, other, rival.common)
    choices = (
        ("This line", story, own_key, "Go on with this one"),
        ("Saved line", other, rival.saved.key, "Go on with the saved one"),
    )
    return _card(
        f"This game went two ways at move {_parting(story, rival)}",
        chooser is not None and el("p", story.names[chooser], "’s secret choice there differs."),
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
