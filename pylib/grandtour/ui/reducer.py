"""From an event in the page to the next state, and to what the browser must do."""

from collections.abc import Iterator
from dataclasses import replace

from grandtour.core.errors import GameError
from grandtour.ui.actions import computer, editing, library, navigation, playing, sending
from grandtour.ui.computer import worker
from grandtour.ui.computer.requests import question
from grandtour.ui.saves.autosave import keep, same_game
from grandtour.ui.state import App, Effect, Notice, Screen

_ACTIONS = (
    navigation.ACTIONS
    | playing.ACTIONS
    | computer.ACTIONS
    | sending.ACTIONS
    | library.ACTIONS
    | editing.ACTIONS
)
_UNASKED = ("answer", "picture", "stored")
"""These come from no click, so they leave a notice in view."""


def handle(app: App, action: str, argument: str = "") -> tuple[App, list[Effect]]:
    """A refusal becomes a notice, and changes nothing else."""
    start = app if action in _UNASKED else replace(app, notice=None)
    try:
        after = keep(_ACTIONS[action](start, argument))
    except GameError as error:
        after = replace(app, notice=Notice(str(error), error=True))
    except OSError as error:
        after = replace(app, notice=Notice(f"That could not be done: {error}.", error=True))
    if after.importing:
        after = after.doing("later", "import-more", "")
    elif after.screen is Screen.HOME:
        after = library.listed(after)
    if after.notice and app.notice and after.notice is not app.notice:
        after = replace(after, notice=after.notice._replace(serial=app.notice.serial + 1))
    return replace(after, effects=()), [*_effects(app, after, action), *after.effects]


def _effects(before: App, after: App, action: str) -> Iterator[Effect]:
    table, earlier = after.shown_table, before.shown_table
    # Back should lead to the home screen or the previous game, not through every move.
    another = table and not (earlier and same_game(table.match, earlier.match))
    new_page = another and action not in ("address", "start")
    yield Effect("pushAddress" if new_page else "replaceAddress", (after.fragment,))
    if after.keeping.saved and not before.keeping.saved:
        yield Effect("persist")
    asked, wanted = question(before), question(after)
    if wanted and (not asked or asked.key != wanted.key):
        pause = after.pace.value if wanted.think is worker.move else 0
        yield Effect("ask", (wanted.key, wanted.text(), str(pause)))
    elif asked and not wanted:
        yield Effect("cancel")
    elif another and table and table.match.setup.bots:
        yield Effect("wake")
