"""The cards that take the prompt's place during a replay and a lesson."""

from grandtour.draw.markup import Content, Markup, el
from grandtour.ui.actions.playing import can_branch
from grandtour.ui.lesson import Lesson
from grandtour.ui.replay import Replay
from grandtour.ui.screens.prompt import Card, card, claim, turn_controls
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.state import NEW
from grandtour.ui.table import Mode, Table


def replay_card(replay: Replay, table: Table) -> Card:
    stops, stop = replay.whole.stops, replay.stop
    last = len(stops) - 1

    def step(name: str, label: str, to: int) -> Markup:
        return action(
            "scrub",
            glyph(name),
            id=f"replay-{name}",
            data_arg=to,
            aria_label=label,
            aria_disabled="true" if to == stop else None,
        )

    slider = el(
        "input",
        type="range",
        id="scrubber",
        min=0,
        max=last,
        value=stop,
        aria_label="Move",
        aria_valuetext=f"{stop} of {last}",
        data_input="scrub",
    )
    news = replay.story.news(stops[stop - 1] if stop else 0, 3)
    ended = table.mode is Mode.OVER
    leave = action("end-replay", "Close", cls="small") if ended else None
    return card(
        "replay",
        None,
        f"Replay: move {stop} of {last}",
        leave or claim("return", "Back to the game", cls="small"),
        el("p", ((line, " ") for line in news) if news else "The start.", cls="news"),
        el(
            "div",
            step("first", "To the start", 0),
            step("back", "One move back", max(0, stop - 1)),
            slider,
            step("forward", "One move on", min(last, stop + 1)),
            step("last", "To the end", last),
            cls="scrub",
        ),
        el(
            "div",
            action("copy-link", glyph("link"), "Link to here", cls="small"),
            replay.story.match.to_move is not None
            and can_branch(table)
            and action("branch", "Play on from here", cls="small"),
            cls="row",
        ),
    )


def lesson_card(lesson: Lesson) -> Card:
    table, note = lesson.table, lesson.note
    body: Content
    if note.asks:
        body = turn_controls(table)
    elif lesson.finished:
        going = table.match.to_move is not None
        body = el(
            "div",
            going and action("play-on", "Play on against the computer", cls="primary"),
            el("a", "New game", href=f"#{NEW}{table.match.game}", cls="button"),
            cls="row",
        )
    else:
        body = claim("next", "Next", cls="primary wide")
    back = "unpick" if table.picked else "lesson-back" if lesson.number else None
    return card(
        "turn lesson",
        table.match.to_move if note.asks else None,
        (el("small", f"{lesson.number + 1}/{len(lesson.notes)}", cls="chip"), " ", note.words),
        back and action(back, glyph("back"), cls="small", aria_label="Back", id="way-back"),
        body,
    )
