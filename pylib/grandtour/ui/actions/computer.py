"""Computer players and the coach."""

from dataclasses import replace
from typing import Any

from grandtour.core.errors import GameError
from grandtour.ui.actions.kinds import Readers, plain, taking
from grandtour.ui.computer import worker
from grandtour.ui.computer.requests import Question
from grandtour.ui.play.table import Mode
from grandtour.ui.state import PACE_KEY, App, Pace


def question(app: App) -> Question | None:
    """What the worker should be thinking about.

    Nothing moves behind a dialog or the replay, unless friends in a room are waiting for it.
    """
    table = app.table
    if table is None or (app.dialog and not table.room) or app.stalled:
        return None
    advice, judged = table.advice, table.history.drawing.shows_values
    if table.mode is Mode.OVER:
        return Question(worker.review, table) if judged and advice.slips is None else None
    if app.replay and not (table.room and table.mode is Mode.THINK):
        return None
    if table.mode is Mode.THINK:
        return Question(worker.move, table)
    if not table.gives_hints:
        return None
    if table.mode is Mode.TURN and advice.wanted:
        return Question(worker.hint, table)
    if table.mode is Mode.TURN and judged and app.analysing and advice.analysis is None:
        return Question(worker.analysis, table)
    return None


def answered(app: App, key: str, text: str) -> App:
    asked = question(app)
    if asked is None or asked.key != key:
        return app
    try:
        return app.changed(table=asked.answered(text))
    except GameError as error:  # The limit on steps.
        return app.changed(stalled=str(error))


def _advised(app: App, **advice: Any) -> App:
    """Asking anything of the worker gives a stalled one another try."""
    if (table := app.table) is None:
        return app
    table = replace(table, advice=table.advice._replace(**advice))
    return app.changed(table=table, stalled="")


def _switch_analysis(app: App) -> App:
    return _advised(app, analysis=None)._replace(analysing=not app.analysing)


def _set_pace(app: App, pace: Pace) -> App:
    return app._replace(storage=app.storage.with_texts({PACE_KEY: pace.name}))


ACTIONS: Readers = {
    "retry": plain(_advised),
    "hint": plain(lambda app: _advised(app, wanted=True)._replace(dialog=None)),
    "analysis": plain(_switch_analysis),
    "pace": taking(lambda name: Pace[name], _set_pace),
}
