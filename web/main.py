"""Binds the pure interface to the browser, through page.js."""

import sys
import traceback
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from random import SystemRandom
from time import time
from typing import Any

sys.path.insert(0, "app.zip")

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from grandtour.ui.reducer import handle
from grandtour.ui.screens import crash_screen, render
from grandtour.ui.screens.regions import changed
from grandtour.ui.state import App, Device

page = window.page


class Storage(MutableMapping[str, str]):
    """The browser's localStorage, whose refusals become OSError."""

    def _call(self, name: str, *arguments: str) -> Any:
        try:
            return getattr(page.storage, name)(*arguments)
        except JsException as error:
            state = "full" if "quota" in str(error).lower() else "blocked"
            raise OSError(f"the browser’s storage is {state}") from None

    def __getitem__(self, key: str) -> str:
        text = self._call("get", key)
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        self._call("set", key, text)

    def __delitem__(self, key: str) -> None:
        self._call("remove", key)

    def __iter__(self) -> Iterator[str]:
        yield from self._call("keys").to_py()

    def __len__(self) -> int:
        return sum(1 for _ in self)


app = App.at(
    Device(
        address=page.address,
        local=page.local,
        can_share=page.canShare,
        storage=Storage(),
        clock=lambda: int(1000 * time()),
        luck=SystemRandom().getrandbits(64),
    )
)
drawn: dict[str, str] = {}


def dispatch(action: str, argument: str) -> None:
    global app, drawn
    try:
        after, effects = handle(app, action, argument)
        shown = render(after)
    except Exception as error:
        # The state stays as it was, so the game outlives a fault of ours.
        window.console.error(traceback.format_exc())
        cause = f"{type(error).__name__}: {error}"
        shown, effects = crash_screen(cause, str(window.location.href)), []
    else:
        app = after
    for name, arguments in effects:
        getattr(page, name)(*arguments)
    before, drawn = drawn, shown.regions
    page.draw(shown.state, shown.title, *changed(before, drawn))


def install(name: str, archive: Any) -> None:
    Path(name).write_bytes(archive.to_bytes())
    sys.path.append(name)


page.connect(create_proxy(dispatch), create_proxy(install))
