"""A browser tab without a browser: the reducer, the markup, storage and the worker."""

import json
import re
from html import unescape
from itertools import count

import grandtour
from grandtour.ui import assets, effects, events
from grandtour.ui.computer import worker
from grandtour.ui.reducer import handle, read_action
from grandtour.ui.screens import render
from grandtour.ui.state import App, Device
from grandtour.ui.storage import Storage
from tests.taps import taps

SITE = "https://example.org/games/"
_TAG = re.compile(r"<\w+ [^>]*>")
_clock = count(1000, 10)


class Tab:
    """Tabs that share a `storage` are tabs of one browser profile. It may raise OSError."""

    online = True

    def __init__(self, link="", storage=None, luck=0, seed=1, session="", relay=None):
        self.relay, self.storage = relay, {} if storage is None else storage
        self.app = App(Device(SITE, luck=luck, seed=seed), self._read())
        self.address = self.question = None
        self.session = session
        self.hear(events.Started(link, session))

    def _read(self):
        try:
            return Storage({key: self.storage[key] for key in self.storage})
        except OSError as error:
            return Storage(trouble=str(error))

    def _write(self, changes):
        refused, overtaken, cause = {}, set(), ""
        for key, old, new in changes:
            try:
                if self.storage.get(key) != old:
                    overtaken.add(key)
                elif new is None:
                    self.storage.pop(key, None)
                else:
                    self.storage[key] = new
            except OSError as error:
                refused[key], cause = old, str(error)
        if refused:
            yield events.StorageRefused(refused, cause)
        if overtaken:
            yield events.StorageRead(self._read().texts, frozenset(overtaken))

    def hear(self, event, idle=True):
        """Handle it and all that follows from it. `effects` then has the last of each kind."""
        self.effects, waiting = {}, [event]
        while waiting:
            self.app, asked = handle(self.app, waiting.pop(0), self._now())
            self.page = render(self.app)
            assert self.page.regions
            for effect in asked:
                self.effects[type(effect).__name__] = effect
                match effect:
                    case effects.SetAddress(fragment):
                        self.address = fragment
                    case effects.KeepSession(text):
                        self.session = text
                    case effects.Store(changes):
                        waiting += self._write(changes)
                    case effects.Ask() | effects.CancelQuestion():
                        self.question = effect[:2]
                    case effects.Fetch(name):
                        text = assets.files()[name].decode() if self.online else None
                        waiting.append(events.Fetched(name, text))
                    case effects.WaitForIdle() if idle:
                        waiting.append(events.Idle())
                    case _ if self.relay:
                        self.relay.run(self, effect)
        return self

    def _now(self):
        return self.relay.now if self.relay else next(_clock)

    def send(self, action, argument=""):
        return self.hear(read_action(action, argument))

    def go(self, link):
        return self._refreshed().hear(events.AddressChanged(link))

    def open_file(self, data):
        return self._refreshed().hear(events.FileRead("game.txt", data))

    def sync(self):
        """Hear of what other tabs have stored. Until then, this tab is as if asleep."""
        return self.hear(events.StorageRead(self._read().texts))

    def _refreshed(self):
        return self if self._read().texts == self.app.storage.texts else self.sync()

    def reloaded(self):
        if self.relay:
            self.relay.close(self)
        luck = self.app.device.luck + 100
        return Tab(self.address, self.storage, luck, None, self.session, self.relay)

    def think(self):
        """Let the worker answer until nothing more is asked of it."""
        while self.question:
            self.answer()
        return self

    def answer(self):
        (key, question), self.question = self.question, None
        return self.hear(events.Answered(key, worker.answer(question)))

    @property
    def state(self):
        return self.page.state

    @property
    def shown(self):
        """The page less its link, which holds every secret, as the address does."""
        return self.page._replace(link="")

    @property
    def text(self):
        return unescape(re.sub(r"<[^>]*>", "", self.page.markup))

    @property
    def match(self):
        return self.app.table.match

    @property
    def picks(self):
        return [unescape(pick) for pick in re.findall(r' data-pick="([^"]*)"', self.page.markup)]

    @property
    def suggested(self):
        tags = (tag for tag in _TAG.findall(self.page.markup) if " data-suggested=" in tag)
        return {unescape(re.search(r' data-pick="([^"]*)"', tag)[1]) for tag in tags}

    def buttons(self, action):
        """The arguments of the controls that have this action."""
        tags = (tag for tag in _TAG.findall(self.page.markup) if f' data-act="{action}"' in tag)
        return [unescape("".join(re.findall(r' data-arg="([^"]*)"', tag))) for tag in tags]

    def click(self, action, argument=None):
        """Only what is on the screen can be clicked."""
        found = self.buttons(action)
        assert found, f"no {action} on the screen"
        assert argument is None or argument in found
        return self.send(action, found[0] if argument is None else argument)

    def pick(self, *picks):
        for pick in picks:
            assert pick in self.picks
            self.send("pick", pick)
        return self

    def play(self, *moves):
        for text in moves:
            for action, argument in taps(self.match, self.match.rules.parse(text.lower())):
                self.pick(argument) if action == "pick" else self.click(action, argument)
        return self

    def submit(self, action, **fields):
        return self.send(action, json.dumps([*fields.items()]))

    def edit(self, name, value):
        return self.send("edit", json.dumps([name, str(value)]))

    def seat(self, *where):
        """Fill in the dialog of seats, keeping the names."""
        self.click("dialog", "menu").click("dialog", "seats")
        fields = {f"where:{seat}": each for seat, each in enumerate(where)}
        names = {f"name:{seat}": name for seat, name in enumerate(self.match.names)}
        return self.submit("seats", **fields, **names)

    def copy_link(self):
        (address,) = self.click("copy-link").effects["Copy"]
        self.hear(events.Copied(True))
        return address.removeprefix(f"{SITE}#")


NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay")


def start(game, *where, **device):
    """Set a game up through the form, with a seat for each of `where`."""
    tab = Tab(f"new-{game}", **device).edit("players", len(where))
    for seat, each in enumerate(where):
        tab.edit(f"where:{seat}", each).edit(f"name:{seat}", NAMES[seat])
    return tab.send("start")


def queensland(*moves, seed=1):
    match = grandtour.new("queensland", names=NAMES[:2], seed=seed)
    for move in moves:
        match = match.play(move)
    return match.link()
