"""What the table says when its game and the saved one differ."""

from collections.abc import Iterator
from functools import lru_cache

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.core.rules import CHANCE
from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.words import YOU, possessive
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Table
from grandtour.ui.saves.forks import Line, Lineup
from grandtour.ui.saves.store import Saved
from grandtour.ui.screens.library import line_label
from grandtour.ui.screens.widgets import action
from grandtour.ui.state import App, Playing


def fork_card(app: App, playing: Playing) -> Content:
    table, autosave = playing.table, playing.autosave
    own, later, rival = autosave.saved, autosave.found.later, autosave.found.rival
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
    if own and rival and (card := _fork(app, table, own, rival)):
        return card
    if autosave.other_lineup:
        return _lineups(Lineup.of(table.match.setup), autosave.other_lineup)
    if own and own.key in app.storage.refused:
        return el("p", "Not saved on this device: keep the link.", cls="warning fork", id="fork")
    return None


def _card(title: str, *body: Content) -> Markup:
    return el("section", el("h2", title), body, cls="card fork", id="fork", role="status")


def _player(lineup: Lineup, seat: int) -> Content:
    level = dict(lineup.bots).get(seat)
    return el("bdi", lineup.names[seat]), level and f" ({level} computer)"


def _lineups(used: Lineup, other: Lineup) -> Markup:
    differences = (
        el("p", f"Seat {seat + 1} is now ", el("b", now), "; the other copy has ", before, ".")
        for seat in range(len(used.names))
        if (now := _player(used, seat)) != (before := _player(other, seat))
    )
    return _card(
        "The link and the saved game have different players",
        differences,
        el(
            "div",
            action("keep-lineup", "Keep these", cls="primary small"),
            action("other-lineup", "Use the other copy’s", cls="small"),
            cls="row",
        ),
    )


@lru_cache(maxsize=1)
def _history_of(link: str) -> History | None:
    try:
        return History(load(link))
    except GameError:
        return None


def _secret_chooser(history: History, other: History, common: int) -> int | None:
    """Who made the step at which the lines part, if the two look the same to an onlooker."""
    before = history.moments[common]
    one, two = (
        before.rules.public_step(before.state, line.moments[common + 1].step)
        for line in (history, other)
    )
    return before.to_move if one == two and before.to_move != CHANCE else None


def _summary(
    line: History, common: int, chooser: int | None, viewer: int | None
) -> Iterator[Content]:
    if chooser is None:
        steps = range(common + 1, line.match.length + 1)
        yield next((words for number in steps for words in line.lines(number)), None), " "
    elif chooser == viewer:
        yield f"You chose {line.match.rules.write(line.moments[common + 1].step)}. "
    if (mover := line.match.to_move) is None:
        yield "It has ended."
    elif line.plain_names[mover] == YOU:
        yield f"Now at move {line.move_number}, and your turn."
    else:
        yield f"Now at move {line.move_number}, with ", line.names[mover], " to play."


def _fork(app: App, table: Table, own: Saved, rival: Line) -> Content:
    history, other = table.history, _history_of(rival.saved.link)
    if other is None:
        return None
    chooser = _secret_chooser(history, other, rival.common)
    choices = (
        ("This line", history, own, "Go on with this one"),
        ("Saved line", other, rival.saved, "Go on with the saved one"),
    )
    return _card(
        f"This game went two ways at move {max(1, history.stop_at(rival.common + 1))}",
        chooser is not None
        and el("p", possessive(history.names[chooser]), " secret choice there differs."),
        (
            el(
                "p",
                el("b", label, ": "),
                _summary(line, rival.common, chooser, table.viewer),
                el("span", f" ({line_label(saved, app.now)})", cls="note"),
            )
            for label, line, saved, _ in choices
        ),
        el(
            "p",
            len(table.match.setup.humans) > 1 and "Agree with the others which one counts. ",
            "This one is not saved: keep its link."
            if own.key in app.storage.refused
            else "Both are kept.",
            cls="note",
        ),
        el(
            "div",
            (
                action("choose-line", words, cls="small", data_arg=saved.key)
                for *_, saved, words in choices
            ),
            cls="row",
        ),
    )
