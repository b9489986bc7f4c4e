"""The card that takes the prompt's place while a player plans."""

from grandtour.draw.markup import el
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.play.undo import Undo, undo_kind
from grandtour.ui.screens.prompt import Card, card, headline_button, turn_controls, warning
from grandtour.ui.screens.widgets import action, glyph


def trial_card(trial: Table, part: str) -> Card:
    trying, parts = trial.mode is Mode.TURN, trial.match.rules.plans
    heading = ("Plan: ", trial.history.drawing.prompt(trial.scene)) if trying else "What next?"
    following = parts[(parts.index(part) + 1) % len(parts)]
    beside = (
        trying and action("plan", glyph("forward"), following, cls="stacked", data_arg=following),
        undo_kind(trial) is Undo.FREE and headline_button("undo", "undo", "Undo", "way-back"),
    )
    choices = (action("plan", each, cls="small", data_arg=each) for each in parts)
    ended = (
        el("p", "Nobody else sees this. Your turn will offer it.", cls="note"),
        el("div", choices, cls="row even"),
    )
    return card(
        "turn",
        min(trial.here),
        heading,
        (
            headline_button("unpick", "back", "Back", "way-back") if trial.picked else beside,
            headline_button("end-plan", "close", "Close", "end-plan"),
        ),
        turn_controls(trial) if trying else ended,
        remark=warning(trial),
    )
