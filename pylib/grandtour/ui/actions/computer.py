"""Computer players and the coach."""

from contextlib import suppress
from dataclasses import replace

from grandtour.core.errors import GameError
from grandtour.ui.actions.playing import at_table
from grandtour.ui.computer.requests import question
from grandtour.ui.play.table import Table
from grandtour.ui.state import PACE_KEY, Action, App, Pace


def _set_pace(app: App, name: str) -> App:
    with suppress(OSError):  # It then lasts for this visit.
        app.device.storage[PACE_KEY] = name
    return replace(app, pace=Pace[name])


def _answer(app: App, reply: str) -> App:
    key, _, text = reply.partition("\n")
    asked = question(app)
    if asked is None or asked.key != key:
        return app
    try:
        return replace(app, table=asked.answered(text))
    except GameError as error:  # The limit on steps.
        return replace(app, stalled=str(error))


def _want_hint(table: Table, _: str) -> Table:
    return replace(table, advice=table.advice._replace(wanted=True))


def _switch_analysis(app: App, _: str) -> App:
    table = app.table and replace(app.table, advice=app.table.advice._replace(analysis=None))
    return replace(app, table=table, analysing=not app.analysing, stalled="")


ACTIONS: dict[str, Action] = {
    "answer": _answer,
    "stalled": lambda app, cause: replace(app, stalled=cause),
    "retry": lambda app, _: replace(app, stalled=""),
    "pace": _set_pace,
    "hint": lambda app, _: at_table(_want_hint)(replace(app, stalled=""), ""),
    "analysis": _switch_analysis,
}
