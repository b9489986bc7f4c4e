"""Computer players and the coach."""

from dataclasses import replace
from typing import Any

from grandtour.core.errors import GameError
from grandtour.ui.actions import puzzles
from grandtour.ui.actions.kinds import Readers, plain, taking
from grandtour.ui.computer import worker
from grandtour.ui.computer.requests import Question
from grandtour.ui.play.puzzle import Solving, Stage
from grandtour.ui.play.review import Findings
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.state import PACE_KEY, App, Pace

_MOST_TASKS = 24


def question(app: App) -> Question | None:
    """What the worker should be thinking about.

    Nothing moves behind a dialog or the replay, unless friends in a room are waiting for it.
    """
    if app.solving:
        return _about_a_puzzle(app.solving)
    table = app.table
    if table is None or (app.dialog and not table.room) or app.stalled:
        return None
    advice, judged = table.advice, table.history.drawing.shows_values
    if table.mode is Mode.OVER:
        return _about_the_game(app.findings, table) if app.findings else None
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


def _about_the_game(findings: Findings, table: Table) -> Question | None:
    if findings.stopped or not findings.left:
        return None
    arguments = findings.whole.link, findings.left[:_MOST_TASKS]
    return Question(worker.review, table, arguments, 10 * len(findings.left) + findings.seat)


def _about_a_puzzle(solving: Solving) -> Question | None:
    if solving.stage is not Stage.CHECKING or solving.stalled:
        return None
    table, puzzle = solving.table, solving.puzzle
    arguments = solving.challenge.start, puzzle.turns, puzzle.target, table.match.state
    return Question(worker.respond, table, arguments, solving.name.number)


def answered(app: App, key: str, text: str) -> App:
    asked = question(app)
    if asked is None or asked.key != key:
        return app
    if app.solving:
        return puzzles.answered(app, app.solving, worker.unwrap(text))
    if asked.think is worker.review and (findings := app.findings):
        results = {**findings.results, **worker.unwrap(text)}
        return app.changed(findings=replace(findings, results=results))
    try:
        return app.changed(table=asked.answered(text))
    except GameError as error:  # The limit on steps.
        return app.changed(stalled=str(error))


def _advised(app: App, **advice: Any) -> App:
    """Asking anything of the worker gives a stalled one another try."""
    if (table := app.table) is None:
        return app.changed(stalled="") if app.solving else app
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
