"""The card that takes the prompt's place during a replay."""

from grandtour.draw.markup import Content, Markup, el
from grandtour.ui.play.replay import Replay, can_branch
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.screens.prompt import Card, card, claim
from grandtour.ui.screens.widgets import action, glyph


def _untold(replay: Replay) -> Content:
    """For a move of which the log says nothing."""
    if not replay.stop:
        return "The start."
    before = replay.whole.moments[replay.whole.stops[replay.stop - 1]]
    secret = before.rules.private(before.state)
    return replay.whole.names[before.to_move or 0], " chose in secret." if secret else " played."


def replay_card(replay: Replay, table: Table) -> Card:
    stops, stop = replay.whole.stops, replay.stop
    last = len(stops) - 1

    def step(name: str, label: str, to: int) -> Markup:
        return action(
            "scrub",
            glyph(name),
            id=f"replay-{name}",
            data_arg=to,
            data_repeat=True,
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
    news = replay.history.news(stops[stop - 1] if stop else 0, 3)
    ended = table.mode is Mode.OVER
    leave = action("end-replay", "Close", cls="small") if ended else None
    return card(
        "replay",
        None,
        f"Replay: move {stop} of {last}",
        leave or claim("return", "Back to the game", cls="small"),
        el("p", ((line, " ") for line in news) if news else _untold(replay), cls="news"),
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
            replay.history.match.to_move is not None
            and can_branch(table)
            and action("branch", "Play on from here", cls="small"),
            cls="row",
        ),
    )
