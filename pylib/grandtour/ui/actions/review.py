"""Reviewing a finished game."""

from dataclasses import replace

from grandtour.ui.actions import saving
from grandtour.ui.actions.kinds import Readers, plain, taking
from grandtour.ui.play.review import Findings, Reviewing
from grandtour.ui.play.table import Mode
from grandtour.ui.state import App


def begin(app: App, seat: int | None = None) -> App:
    if (playing := app.playing) is None or playing.table.mode is not Mode.OVER:
        return app
    table, known = playing.table, playing.findings
    if seat is None or not 0 <= seat < table.match.rules.players:
        seat = min(table.here or table.match.setup.humans or {0})
    results = known.results if known and known.whole.link == table.history.link else {}
    findings, view = (
        Findings(table.history, seat, results),
        Reviewing(table.history, table.match.length),
    )
    return app.changed(findings=findings, replay=view, stalled="")._replace(dialog=None)


def _stop_or_go_on(app: App) -> App:
    if (findings := app.findings) is None:
        return app
    stopped = not (findings.stopped or app.stalled)
    return app.changed(findings=replace(findings, stopped=stopped), stalled="")


def look_at(app: App, length: int) -> App:
    return app.changed(replay=Reviewing(app.findings.whole, length)) if app.findings else app


def _show(app: App, step: int) -> App:
    if (findings := app.findings) is None:
        return app
    found = next((each for each in findings.named if each.step == step), None)
    view = Reviewing(findings.whole, step, decision=found)
    return app.changed(replay=view)


def _compare(app: App, other: bool) -> App:
    view = app.replay
    return app.changed(replay=replace(view, other=other)) if isinstance(view, Reviewing) else app


def _try_again(app: App) -> App:
    """Computer players keep their level, and hard stands in for the other people."""
    view, findings = app.replay, app.findings
    if not (findings and isinstance(view, Reviewing) and view.decision):
        return app
    match, seat = view.whole.at(view.length).match, findings.seat
    rivals = (other for other in range(match.rules.players) if other != seat)
    setup = match.setup.with_bots({each: match.setup.level(each) or "hard" for each in rivals})
    app = saving.begin_copy(app, match.with_setup(setup), frozenset({seat}))
    stand_in = " Hard plays for the others." * (len(match.setup.humans - {seat}) > 0)
    return app.saying(f"This is a new game. The one that you reviewed is kept.{stand_in}")


ACTIONS: Readers = {
    "review": taking(lambda text: int(text) if text else None, begin),
    "review-work": plain(_stop_or_go_on),
    "review-at": taking(int, look_at),
    "review-show": taking(int, _show),
    "review-compare": taking(lambda text: text == "other", _compare),
    "try-again": plain(_try_again),
}
