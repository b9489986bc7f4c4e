"""The card that takes the prompt's place during a puzzle."""

from grandtour.draw.markup import Content, Markup, el
from grandtour.games import about
from grandtour.ui.play.puzzle import PuzzleName, Solving, Stage
from grandtour.ui.saves.results import standing
from grandtour.ui.screens.prompt import Card, card, headline_button, turn_controls, warning
from grandtour.ui.screens.widgets import action, bar, glyph
from grandtour.ui.state import App

_REPLY_LINES = 3


def puzzle_wanted(name: PuzzleName) -> Markup:
    waiting = el("p", f"Fetching puzzle {name.number}…", cls="note", role="status")
    return el("div", bar(about(name.game).title), el("main", waiting, cls="home"), id="fetching")


def _next_link(app: App, name: PuzzleName, label: str, cls: str) -> Markup:
    number = standing(app.storage, name.game).next_puzzle(about(name.game).puzzles, name.number)
    return el("a", label, href=f"#{name._replace(number=number).fragment}", cls=f"button {cls}")


def _reply(solving: Solving) -> Content:
    """What came after the solver's move."""
    since = solving.table.recap_from
    lines = [] if since is None else solving.table.history.news(since + 1, _REPLY_LINES)
    return lines and el("p", ((line, " ") for line in lines), cls="note")


def puzzle_card(app: App, solving: Solving) -> Card:
    table, name, challenge, stage = solving.table, solving.name, solving.challenge, solving.stage
    chip, goal = (
        el("small", f"No. {name.number}", cls="chip"),
        challenge.goal(solving.puzzle.target),
    )
    share = action("puzzle-share", glyph("share"), "Share")
    if stage is Stage.SOLVED:
        words = "Solved, with a hint." if solving.helped else "Solved!"
        buttons = el("div", _next_link(app, name, "Next puzzle", "primary"), share, cls="row next")
        return card(
            "puzzle ended",
            challenge.seat,
            words,
            None,
            el("p", chip, " ", goal, cls="note"),
            buttons,
        )
    if stage is Stage.WRONG:
        again = action("puzzle-back", glyph("undo"), "Take it back", cls="primary")
        buttons = el("div", again, _next_link(app, name, "Skip", ""), share, cls="row next")
        heading = el("b", "Not that. "), challenge.shortfall(solving.most)
        below = _reply(solving) or el("p", chip, " ", goal, cls="note")
        return card("turn puzzle wrong", None, heading, None, below, buttons)
    back = "unpick" if table.picked else "puzzle-back" if solving.earlier else None
    beside = (
        stage is Stage.SOLVING and headline_button("puzzle-hint", "hint", "Hint", "tool-hint"),
        headline_button(back, "back", "Back", "way-back")
        if back
        else headline_button("puzzle-share", "share", "Share", "puzzle-share"),
    )
    body: Content = warning(table), turn_controls(table), _reply(solving)
    if solving.stalled:
        stopped = el("p", f"The computer has stopped. {solving.stalled}", cls="warning")
        body = stopped, action("retry", "Try again", cls="small")
    elif stage is Stage.CHECKING:
        body = el("p", "Checking…", cls="note")
    return card("turn puzzle", challenge.seat, (chip, " ", goal), beside, body)


def puzzle_status(solving: Solving) -> Content:
    """For the caption, since the goal has the prompt's place."""
    if solving.stage is not Stage.SOLVING:
        return f"Puzzle {solving.name.number}"
    table = solving.table
    prompt = solving.challenge.prompt(table.match.state) or table.history.drawing.prompt(
        table.scene
    )
    return ((el("b", "Right so far"), ": ") if solving.earlier else "Your move: "), prompt
