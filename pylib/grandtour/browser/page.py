"""The page's one loop: event, reducer, effects, drawing."""

import traceback
from collections import deque
from contextlib import suppress
from random import SystemRandom
from time import time
from typing import NamedTuple

from pyscript import document, window
from pyscript.ffi import create_proxy

from grandtour.browser import storage
from grandtour.browser.effects import Browser
from grandtour.browser.listeners import Listeners
from grandtour.ui import events
from grandtour.ui.actions.kinds import Action
from grandtour.ui.effects import Effect
from grandtour.ui.events import Event
from grandtour.ui.reducer import handle, read_action
from grandtour.ui.screens import Page, crash_screen, render
from grandtour.ui.screens.regions import changed
from grandtour.ui.state import App, Device

PRESS_MILLISECONDS = 1000
"""An older outcome would carry the wrong time."""


class Outcome(NamedTuple):
    app: App
    effects: list[Effect]
    page: Page
    regions: dict[str, str]


class Press(NamedTuple):
    """A pick under the finger, and what a click on it would lead to. Any event discards it."""

    pick: str
    action: Action
    outcome: Outcome


def _now() -> int:
    return int(1000 * time())


def _outcome(app: App, event: Action | Event) -> Outcome:
    app, effects = handle(app, event, _now())
    page = render(app)
    return Outcome(app, effects, page, page.regions)


class Loop:
    def __init__(self) -> None:
        self._page = page = window.page
        device = Device(page.address, page.local, page.canShare, SystemRandom().getrandbits(64))
        device = device._replace(relays=tuple(page.relayUrls.split()) or device.relays)
        device = device._replace(lacks=frozenset(page.lacks))
        self.app = App(device, storage.read(), visible=not document.hidden)
        self.browser = Browser(page, self.send)
        self._waiting: deque[Action | Event] = deque()
        self._drawn: dict[str, str] = {}
        self._press: Press | None = None
        self._drain_proxy = create_proxy(self._drain)

    def act(self, name: str, argument: str = "") -> None:
        press = self._press
        fresh = press and _now() - press.outcome.app.now < PRESS_MILLISECONDS
        pressed = press and fresh and (name, argument) == ("pick", press.pick) and press.action
        self.send(pressed or read_action(name, argument))

    def press(self, pick: str) -> None:
        """The reducer is pure, so its work can be done while the finger is still down."""
        self._page.guarded(lambda: self._work_out(pick))

    def _work_out(self, pick: str) -> None:
        action = read_action("pick", pick)
        with suppress(Exception):  # The click will meet the same fault, and show it.
            self._press = press = Press(pick, action, _outcome(self.app, action))
            self._page.prepare(*changed(self._drawn, press.outcome.regions))

    def send(self, event: Action | Event) -> None:
        """An effect's answer, or an event that drawing sets off, waits for its turn."""
        self._waiting.append(event)
        if len(self._waiting) == 1:
            self._page.guarded(self._drain_proxy)

    def refresh_storage(self) -> None:
        texts = storage.read().texts
        if texts != self.app.storage.texts:
            self.send(events.StorageRead(texts))

    def _drain(self) -> None:
        while self._waiting:
            self._handle(self._waiting[0])
            self._waiting.popleft()

    def _handle(self, event: Action | Event) -> None:
        press, self._press = self._press, None
        try:
            if press and press.action is event:
                self.app, effects, shown, regions = press.outcome
            else:
                self.app, effects, shown, regions = _outcome(self.app, event)
        except Exception as error:
            # The state stays as it was, so the game outlives a fault of ours.
            window.console.error(traceback.format_exc())
            cause = f"{type(error).__name__}: {error}"
            shown, effects = crash_screen(cause, str(window.location.href)), []
            regions = shown.regions
        for effect in effects:
            self.browser.run(effect)
        self._page.showLink(shown.link)
        before, self._drawn = self._drawn, regions
        self._page.draw(shown.state, shown.title, *changed(before, self._drawn))


def start() -> None:
    loop, page = Loop(), window.page
    page.connect(
        create_proxy(loop.act),
        create_proxy(lambda reply: loop.send(events.Answered(*reply.split("\n", 1)))),
        create_proxy(lambda cause: loop.send(events.Stalled(cause))),
        create_proxy(loop.browser.hear_relays),
    )
    listeners = Listeners(loop.act, loop.press, loop.send, loop.browser.start, loop.refresh_storage)
    listeners.attach()
    loop.send(events.Started(window.location.hash[1:], storage.read_session()))
    loop.browser.check_persistence()
    early = page.takeEarlyInput()
    listeners.open_files(early.files)
    if early.text:
        loop.act("paste", early.text)
