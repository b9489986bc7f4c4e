"""The parts that dialogs share."""

from grandtour.draw.markup import Content, Markup, el
from grandtour.ui.screens.widgets import action, glyph


def frame(title: Content, *body: Content, cls: str = "") -> Markup:
    close = action("close", glyph("close"), cls="quiet", aria_label="Close")
    return el(
        "dialog",
        el("div", el("h2", title, id="dialog-title"), close, cls="dialog-head"),
        el("div", body, cls="dialog-body prose", tabindex=0 if cls else None),
        id="dialog",
        cls=f"card {cls}",
        aria_labelledby="dialog-title",
    )


def dialog_form(name: str, *fields: Content) -> Markup:
    done = el("button", "Done", type="submit", cls="button primary wide")
    # It stays in view, or a long form would be closed by its cross and lost.
    return el("form", fields, el("div", done, cls="start"), data_submit=name)


def question(
    title: Content, words: Content, act: str, yes: str, argument: str | None = None
) -> Markup:
    """Before something that cannot be put right again."""
    buttons = action("close", "Cancel", cls="primary"), action(act, yes, data_arg=argument)
    return frame(title, words, el("div", buttons, cls="row"))
