"""A browser tab without a browser: the reducer, the markup, storage and the worker."""

import json
import re
from html import unescape
from itertools import count

import grandtour
from grandtour.ui.computer import worker
from grandtour.ui.reducer import handle
from grandtour.ui.screens import render
from grandtour.ui.state import App, Device

SITE = "https://example.org/games/"
_TAG = re.compile(r"<\w+ [^>]*>")
_clock = count(1000, 1000)


class Tab:
    """Tabs that share a `storage` are tabs of one browser profile."""

    def __init__(self, link="", storage=None, luck=0, seed=1):
        self.storage = {} if storage is None else storage
        device = Device(SITE, storage=self.storage, clock=_clock.__next__, luck=luck, seed=seed)
        self.app = App.at(device)
        self.address = self.question = None
        self.effects = {}
        self.go(link)

    def send(self, action, argument=""):
        self.app, effects = handle(self.app, action, argument)
        self.effects = dict(effects)
        self.page = render(self.app)
        for name, arguments in effects:
            if name.endswith("Address"):
                (self.address,) = arguments
            elif name in ("ask", "cancel"):
                self.question = arguments[:2]
        return self.send(*self.effects["later"]) if "later" in self.effects else self

    def go(self, link):
        return self.send("address", link)

    def reloaded(self):
        return Tab(self.address, self.storage, luck=self.app.device.luck + 1, seed=None)

    def think(self):
        """Let the worker answer until nothing more is asked of it."""
        while self.question:
            self.answer()
        return self

    def answer(self):
        (key, question), self.question = self.question, None
        return self.send("answer", f"{key}\n{worker.answer(question)}")

    @property
    def state(self):
        return self.page.state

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
            rules = self.match.rules
            self.pick(
                *self.app.table.history.drawing.picks(self.match.state, rules.parse(text.lower()))
            )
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
        (address,) = self.click("copy-link").effects["copy"]
        self.send("copied")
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
