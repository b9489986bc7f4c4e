"""Planning while others move."""

from grandtour.ui.actions.kinds import Readers, plain, taking
from grandtour.ui.play import picking, plans
from grandtour.ui.play.table import Table
from grandtour.ui.state import App


def with_trial(app: App, trial: Table) -> App:
    changed = app.trial is None or trial.history is not app.trial.history
    storage = plans.with_plan(app.storage, trial) if changed else app.storage
    return app._replace(storage=storage).changed(trial=trial)


def _plan(app: App, part: str) -> App:
    if app.trial:
        return with_trial(app, plans.trying(app.trial, part)).changed(part=part)
    if app.table is None or (seat := plans.planning_seat(app.table)) is None:
        return app
    trial, part = plans.trial_of(app.storage, app.table, seat, part)
    return with_trial(app, trial).changed(part=part)


def _show_planned(app: App) -> App:
    if app.table is None or (move := plans.planned_move(app.storage, app.table)) is None:
        return app
    return app.changed(table=picking.suggest(app.table, move, "You planned this."))


ACTIONS: Readers = {
    "plan": taking(str, _plan),
    "end-plan": plain(lambda app: app.changed(trial=None) if app.trial else app),
    "planned": plain(_show_planned),
}
