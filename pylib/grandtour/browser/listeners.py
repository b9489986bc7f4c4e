"""Turns the page's events into the reducer's actions and events, by delegation."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from grandtour.core.errors import quoted
from grandtour.core.limits import MAX_FILE
from grandtour.ui import events
from grandtour.ui.events import Event

_CONTROL = "[data-pick], [data-act], [data-why]"
_REPLAY_KEYS = {"Home": "first", "ArrowLeft": "back", "ArrowRight": "forward", "End": "last"}


class Listeners:
    def __init__(
        self,
        act: Callable[[str, str], None],
        press: Callable[[str], None],
        send: Callable[[Event], None],
        start: Callable[[Coroutine[Any, Any, None]], None],
        refresh_storage: Callable[[], None],
    ) -> None:
        """Storage is read again before anything is opened, since it can be cleared unannounced."""
        self._act, self._press, self._send, self._start = act, press, send, start
        self._refresh_storage = refresh_storage

    def attach(self) -> None:
        inputs = "pointerdown", "click", "keydown", "input", "submit", "drop", "paste"
        for name in (*inputs, "visibilitychange"):
            document.addEventListener(name, create_proxy(getattr(self, name)))
        for name in ("close", "toggle"):  # These do not bubble.
            document.addEventListener(name, create_proxy(getattr(self, name)), True)
        window.addEventListener("hashchange", create_proxy(self.hashchange))
        for name in ("storage", "pageshow"):
            window.addEventListener(name, create_proxy(lambda _: self._refresh_storage()))

    def _use(self, control: Any) -> None:
        if control.hasAttribute("data-pick"):
            self._act("pick", control.getAttribute("data-pick"))
        elif name := control.getAttribute("data-act"):
            self._act(name, control.getAttribute("data-arg") or "")
        else:
            self._act("why", control.getAttribute("data-why"))

    def pointerdown(self, event: Any) -> None:
        may_click = event.isPrimary and not event.button
        if may_click and (control := event.target.closest("[data-pick]")):
            self._press(control.getAttribute("data-pick"))

    def click(self, event: Any) -> None:
        target = event.target
        if control := target.closest(_CONTROL):
            self._use(control)
        elif target.matches("dialog"):  # Its backdrop.
            self._act("close", "")
        elif link := target.closest("a"):
            fragment = window.location.hash[1:]
            if link.getAttribute("href") == f"#{fragment}":  # That fires no hashchange.
                self._send(events.AddressChanged(fragment))

    def keydown(self, event: Any) -> None:
        key, target = getattr(event, "key", ""), event.target  # Autofill's events have no key.
        step = key in _REPLAY_KEYS and document.getElementById(f"replay-{_REPLAY_KEYS[key]}")
        if key == "Escape":
            self._act("escape", "")
        elif step and not event.altKey and not target.closest("dialog, input, [data-board]"):
            self._use(step)
        elif key == "Enter" and target.matches("form textarea") and not event.shiftKey:
            target.form.requestSubmit()
        elif key in ("Enter", " ") and target.matches(f":is({_CONTROL}):not(button)"):
            self._use(target)
        else:
            return
        event.preventDefault()

    def close(self, event: Any) -> None:
        """A phone's back gesture closes a dialog without any key."""
        if event.target.isConnected:
            self._act("close", "")

    def toggle(self, event: Any) -> None:
        if event.target.hasAttribute("open") and (
            name := event.target.getAttribute("data-on-open")
        ):
            self._act(name, "")

    def input(self, event: Any) -> None:
        target = event.target
        if name := target.getAttribute("data-input"):
            self._act(name, target.value)
        elif target.type == "file":
            self.open_files(target.files)
            target.value = ""  # So that the same file can be chosen again.
        elif fields := target.closest("[data-edit]"):
            value = json.dumps(target.checked) if target.type == "checkbox" else target.value
            self._act(fields.getAttribute("data-edit") or "edit", json.dumps([target.name, value]))

    def submit(self, event: Any) -> None:
        self._refresh_storage()
        form = event.target
        entries = window.Array.from_(window.FormData.new(form))
        self._act(form.getAttribute("data-submit"), window.JSON.stringify(entries))

    def drop(self, event: Any) -> None:
        self.open_files(event.dataTransfer.files)

    def paste(self, event: Any) -> None:
        target = event.target
        if not (hasattr(target, "matches") and target.matches("input, textarea")):
            self._refresh_storage()
            self._act("paste", event.clipboardData.getData("text"))

    def hashchange(self, event: Any) -> None:
        self._refresh_storage()
        # Not location.hash: a computer's move may have put the game's link back there since.
        self._send(events.AddressChanged(event.newURL.partition("#")[2]))

    def visibilitychange(self, _: Any) -> None:
        self._send(events.VisibilityChanged(not document.hidden))

    def open_files(self, files: Any) -> None:
        for file in list(files):
            self._start(self._read_file(file))

    async def _read_file(self, file: Any) -> None:
        if file.size > MAX_FILE:
            self._send(events.Failed(f"{quoted(file.name)} is too large to be a game."))
            return
        try:
            data = (await file.arrayBuffer()).to_bytes()
        except JsException:
            self._send(events.Failed(f"{quoted(file.name)} could not be read."))
        else:
            self._refresh_storage()
            self._send(events.FileRead(file.name, data))
