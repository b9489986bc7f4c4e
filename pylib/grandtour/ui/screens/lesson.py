"""The card that takes the prompt's place during a lesson."""

from grandtour.draw.markup import Content, el
from grandtour.ui.play.lesson import Lesson
from grandtour.ui.play.puzzle import PuzzleName
from grandtour.ui.screens.prompt import Card, card, claim, headline_button, turn_controls, warning
from grandtour.ui.screens.widgets import action
from grandtour.ui.state import NEW


def lesson_card(lesson: Lesson) -> Card:
    table, note = lesson.table, lesson.note
    body: Content
    if note.asks:
        body = turn_controls(table)
    elif lesson.finished:
        going, first = table.match.to_move is not None, PuzzleName(table.match.game, 1)
        body = el(
            "div",
            going and action("play-on", "Play on", cls="primary"),
            table.match.rules.about.puzzles > 0
            and el("a", "A first puzzle", href=f"#{first.fragment}", cls="button"),
            el("a", "New game", href=f"#{NEW}{table.match.game}", cls="button"),
            cls="row next",
        )
    else:
        body = el("div", claim("next", "Next", cls="primary wide"), cls="next")
    back = "unpick" if table.picked else "lesson-back" if lesson.number else None
    return card(
        "turn lesson",
        table.match.to_move if note.asks else None,
        (el("small", f"{lesson.number + 1}/{len(lesson.notes)}", cls="chip"), " ", note.words),
        back and headline_button(back, "back", "Back", "way-back"),
        warning(table),
        body,
    )
