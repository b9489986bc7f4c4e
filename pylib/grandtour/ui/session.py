"""Where the player is, beyond what the address says, so that a reload returns there."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any
from zlib import crc32

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.core.text import read_json
from grandtour.ui.actions import review
from grandtour.ui.actions.navigation import go
from grandtour.ui.play import picking, undo
from grandtour.ui.play.history import History
from grandtour.ui.play.replay import Replay
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.setup_form import SetupForm
from grandtour.ui.sheets import Sheets
from grandtour.ui.state import App, Dialog

# The text may be another version's. Then the address alone says where the player is.
_UNREADABLE = (GameError, LookupError, TypeError, ValueError, AttributeError)


def write(app: App) -> str:
    form, table = app.form or app.last_form, app.table
    return json.dumps(
        {
            "address": crc32(app.fragment.encode()),
            "form": form and asdict(form),
            "analysing": app.analysing,
            "rules": app.dialog is Dialog.RULES,
            "sheets": app.sheets._asdict(),
            "lesson": app.lesson and app.lesson.number,
            "replay": app.replay and app.replay.length,
            "review": app.findings and app.findings.seat,
            "table": table and _table_data(table),
        }
    )


def _table_data(table: Table) -> dict[str, Any]:
    return {
        "picked": table.picked,
        "settings": dict(table.settings),
        "routes": [(route.start, route.stop) for route in table.routes],
        "undone": [each.match.length for each in table.undone],
        "undone_link": table.undone and table.undone[0].link,
    }


def restore(app: App, fragment: str, text: str) -> App:
    data = read_json(text)
    with suppress(*_UNREADABLE):
        form = data["form"] and SetupForm.from_data(data["form"])
        app = app._replace(last_form=form, analysing=data["analysing"] is True)
    app = go(app, fragment)
    with suppress(*_UNREADABLE):
        if data["address"] == crc32(fragment.encode()) and fragment == app.fragment:
            return _in_place(app, data)
    return app


def _in_place(app: App, data: Any) -> App:
    app = app._replace(
        sheets=Sheets(**data["sheets"]), dialog=Dialog.RULES if data["rules"] else None
    )
    if app.lesson:
        return app._replace(screen=app.lesson.go(int(data["lesson"])))
    if app.table is None:
        return app
    replay = None if data["replay"] is None else Replay(app.table.history, int(data["replay"]))
    app = app.changed(table=_restored_table(app.table, data["table"]), replay=replay)
    return app if data.get("review") is None else review.begin(app, int(data["review"]))


def _restored_table(table: Table, data: Any) -> Table:
    table = replace(table, routes=tuple(range(*ends) for ends in data["routes"]))
    if data["undone"]:
        furthest = History(load(data["undone_link"]))
        table = undo.with_undone(table, [furthest.at(int(length)) for length in data["undone"]])
    if table.mode is not Mode.TURN:  # Picks may tell of a secret, and a reload hands over anew.
        return table
    for pick in data["picked"]:
        if table.offers[-1].get(pick, "no longer offered") is None:
            table = picking.pick(table, pick)
    return replace(table, settings={name: str(value) for name, value in data["settings"].items()})
