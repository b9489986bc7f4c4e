"""Carries out the reducer's effects, and sends their answers back as events."""

import asyncio
import json
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from grandtour.browser import storage
from grandtour.ui import effects, events
from grandtour.ui.effects import Effect
from grandtour.ui.events import Event

IDLE_SECONDS = 0.05
ADDRESS_RETRY_SECONDS = 1


class Browser:
    def __init__(self, page: Any, send: Callable[[Event], None]) -> None:
        """`page` is what web/page.js offers."""
        self._page, self._send = page, send
        self._session = ""
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Future[None]] = set()

    def run(self, effect: Effect) -> None:  # noqa: C901 (a case for each effect)
        match effect:
            case effects.SetAddress():
                self._set_address(effect)
            case effects.Store(changes):
                for answer in storage.write(changes):
                    self._send(answer)
            case effects.KeepSession(text):
                if text != self._session:
                    self._session = text
                    storage.write_session(text)
            case effects.Persist():
                self.start(self._persistence("persist"))
            case effects.Copy(text):
                self._copy(text)
            case effects.Share(text, address):
                shared = window.navigator.share(to_js({"text": text, "url": address}))
                self.start(self._after_sharing(shared, f"{text}\n{address}"))
            case effects.Download(name, text):
                self._page.download(name, text)
            case effects.DownloadBoard(name, markup):
                self.start(self._download_board(name, markup))
            case effects.Install(name):
                self.start(self._install(name))
            case effects.Fetch(name):
                self.start(self._fetch(name))
            case effects.Ask(key, question, pause):
                self._page.computer.ask(key, question, pause)
            case effects.CancelQuestion():
                self._page.computer.cancel()
            case effects.StartWorker():
                self._page.startWorker()
            case effects.WaitForIdle():
                self._later("idle", IDLE_SECONDS, lambda: self._send(events.Idle()))
            case effects.PlaySounds(names):
                self._page.playSounds(*names)
            case effects.FlyPoints(seat, points, start):
                self._page.flyPoints(seat, points, *(start or ()))
            case effects.ThrowConfetti(seats):
                self._page.throwConfetti(*seats)
            case effects.WakeAfter(milliseconds):
                self._later("wake", milliseconds / 1000, lambda: self._send(events.Woken()))
            case effects.Attention(badge, awake):
                self._page.setAttention(badge, awake)
            case effects.CatchBack(wanted):
                self._page.catchBack(wanted)
            case effects.AskToNotify():
                self.start(self._after_asking(self._page.askToNotify()))
            case effects.Notify(title, fragment):
                self._page.notify(title, fragment)
            case effects.ScrollUp():
                window.scrollTo(0, 0)
                if bench := document.querySelector(".bench"):
                    bench.scrollTo(0, 0)
            case _:
                command = {"type": type(effect).__name__, **effect._asdict()}
                self._page.relays.send(json.dumps(command))

    def hear_relays(self, answer: str) -> None:
        fields = json.loads(answer)
        self._send(getattr(events, fields.pop("type"))(**fields))

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)  # The loop itself would let it be collected.
        task.add_done_callback(self._tasks.discard)

    def check_persistence(self) -> None:
        """Without asking for it, which in some browsers would ask the player."""
        self.start(self._persistence("persisted"))

    def _later(self, name: str, seconds: float, call: Callable[[], None]) -> None:
        self._cancel(name)
        self._timers[name] = asyncio.get_event_loop().call_later(seconds, call)

    def _cancel(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    def _set_address(self, effect: effects.SetAddress) -> None:
        self._cancel("address")
        place, history = window.location, window.history
        if place.hash[1:] == effect.fragment:
            return
        address = place.pathname + place.search + (effect.fragment and f"#{effect.fragment}")
        try:
            (history.pushState if effect.push else history.replaceState)(None, "", address)
        except JsException:  # Safari limits how often the history may change.
            self._later("address", ADDRESS_RETRY_SECONDS, lambda: self._set_address(effect))

    async def _persistence(self, method: str) -> None:
        granted = False
        with suppress(JsException, AttributeError):  # Plain HTTP has no such thing.
            granted = await getattr(window.navigator.storage, method)()
        self._send(events.Persisted(granted))

    def _copy(self, text: str) -> None:
        # The call is made at once, since Safari allows it only during the click.
        clipboard = getattr(window.navigator, "clipboard", None)
        self.start(self._after_copying(clipboard and clipboard.writeText(text)))

    async def _after_copying(self, written: Any) -> None:
        succeeded = False
        with suppress(JsException):
            if written:
                await written
                succeeded = True
        self._send(events.Copied(succeeded))

    async def _after_sharing(self, shared: Any, message: str) -> None:
        try:
            await shared
        except JsException as error:
            if error.name != "AbortError":
                self._copy(message)
        else:
            self._send(events.Shared())

    async def _after_asking(self, asked: Any) -> None:
        self._send(events.Permitted(await asked))

    async def _download_board(self, name: str, markup: str) -> None:
        try:
            self._page.download(name, await self._page.boardPicture(markup))
        except JsException:
            self._send(events.Failed("This browser would not make a picture of the board."))

    async def _fetch(self, name: str) -> None:
        text = None
        with suppress(JsException):
            response = await window.fetch(self._page.urlOf(name))
            text = await response.text() if response.ok else None
        self._send(events.Fetched(name, text))

    async def _install(self, name: str) -> None:
        with suppress(JsException, OSError):
            response = await window.fetch(self._page.urlOf(name))
            if response.ok:
                Path(name).write_bytes((await response.arrayBuffer()).to_bytes())
                sys.path.append(name)
                self._send(events.Installed())
                return
        self._send(events.Failed(f"The file {name} could not be downloaded."))
