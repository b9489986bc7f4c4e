"""Binds the pure interface to the browser, through page.js."""

import sys
import traceback

sys.path.insert(0, "app.zip")

from pyscript import window
from pyscript.ffi import create_proxy

from grandtour.ui.reducer import handle
from grandtour.ui.screens import crash_screen, render
from grandtour.ui.state import App, Device

page = window.page
app = App(
    Device(
        address=page.address,
        local=page.local,
        can_share=page.canShare,
        recall=lambda key: page.recall(key) or None,
    )
)


def dispatch(action: str, argument: str) -> None:
    global app
    try:
        after, effects = handle(app, action, argument)
        shown = render(after)
    except Exception as error:
        # The state stays as it was, so the game outlives a fault of ours.
        window.console.error(traceback.format_exc())
        shown, effects = crash_screen(f"{type(error).__name__}: {error}"), []
    else:
        app = after
    for name, arguments in effects:
        getattr(page, name)(*arguments)
    page.draw(str(shown.markup), shown.state, shown.title)


page.connect(create_proxy(dispatch))
