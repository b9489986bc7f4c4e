"""The rooms' worker and one relay, for tabs without a browser. Time passes only in `settle`."""

from itertools import count

import grandtour
from grandtour.ui import effects, events
from tests.rooms.keys import key_of, secret_of, signed
from tests.ui.tab import NAMES, Tab


class Relay:
    def __init__(self):
        self.now, self.events, self.listeners, self.contacted = 10**12, {}, {}, set()
        self.notices, self.alerts = [], []
        self.refusal, self.offline, self.posts = "", set(), 0
        self._due, self._timers, self._serial = [], {}, count(1)

    def tab(self, link="", storage=None):
        return Tab(link, storage, luck=next(self._serial), relay=self)

    def run(self, tab, effect):
        match effect:
            case effects.MakeKey(secret):
                secret = secret or secret_of(next(self._serial))
                self._due.append((tab, events.KeyMade(secret, key_of(secret), secret_of(secret))))
            case effects.Probe(relays):
                self.contacted.add(tab)
                self._due.append((tab, events.Probed(relays, [self.refusal] * len(relays))))
            case effects.Listen(tag):
                self.contacted.add(tab)
                self.listeners.setdefault(tag, set()).add(tab)
                self._connect(tab, tag)
            case effects.StopListening(tag):
                self.listeners.get(tag, set()).discard(tab)
            case effects.Publish():
                self._publish(tab, effect)
            case effects.WakeAfter(milliseconds):
                self._timers[tab] = self.now + milliseconds
            case effects.PostNotice():
                self.notices.append(effect)
            case effects.Notify() | effects.Attention():
                self.alerts.append((tab, effect))
            case effects.AskToNotify():
                self._due.append((tab, events.Permitted(True)))
            case effects.Install():
                self._due.append((tab, events.Installed()))

    def _connect(self, tab, tag):
        if tab in self.offline:
            self._due.append((tab, events.RelaysChanged(tag, False, "it cannot be reached")))
            return
        stored = self.events.get(tag, {}).items()
        self._due += [(tab, events.Heard(tag, author, text, 0)) for author, text in stored]
        self._due.append((tab, events.RelaysChanged(tag, True, "")))

    def _publish(self, tab, post):
        self.posts += 1
        if not self.refusal:
            author, text = key_of(post.secret), signed(post.text, post.secret)
            self.events.setdefault(post.tag, {})[author] = text
            others = self.listeners[post.tag] - self.offline - {tab}
            ordered = sorted(others, key=lambda other: other.app.device.luck)
            self._due += [(other, events.Heard(post.tag, author, text, 0)) for other in ordered]
        self._due.append((tab, events.Posted(post.tag, post.number, self.refusal)))

    def switch(self, tab, online):
        (self.offline.discard if online else self.offline.add)(tab)
        for tag in (tag for tag, tabs in self.listeners.items() if tab in tabs):
            self._connect(tab, tag)
        self.settle()

    def close(self, tab):
        self._timers.pop(tab, None)
        self._due = [each for each in self._due if each[0] is not tab]
        for tabs in self.listeners.values():
            tabs.discard(tab)

    def settle(self, seconds=3):
        end = self.now + 1000 * seconds
        while True:
            while self._due:
                tab, event = self._due.pop(0)
                tab.hear(event)
            tab = min(self._timers, key=self._timers.get, default=None)
            if tab is None or self._timers[tab] > end:
                self.now = end
                return
            self.now = self._timers.pop(tab)
            self._due.append((tab, events.Woken()))

    def hosting(self, match, seat=0):
        tab = self.tab(f"host.{match.link()}").click("connect")
        self.settle()
        return self.seated(tab, seat)

    def joining(self, host, seat=None, storage=None):
        tab = self.tab(host.address, storage).click("connect")
        self.settle()
        return self.seated(tab, seat)

    def seated(self, tab, seat):
        if seat is not None:
            tab.click("take-seat", str(seat))
            self.settle()
        return tab

    def table(self, match):
        """A tab for each person's seat."""
        first, *others = sorted(match.setup.humans)
        host = self.hosting(match, first)
        return [host, *(self.joining(host, seat) for seat in others)]

    def play(self, tab, *moves):
        tab.play(*moves).think()
        self.settle()


def new(game="queensland", players=2, **bots):
    match = grandtour.new(game, players, names=NAMES[:players], seed=1)
    return match.with_setup(match.setup.with_bots({int(s[-1]): n for s, n in bots.items()}))


def one_link(*tabs):
    assert len({tab.page.link for tab in tabs}) == 1
    return grandtour.load(tabs[0].page.link)


def states(*tabs):
    return [tab.state for tab in tabs]


def private_link(tab):
    tab.click("dialog", "menu").click("private-link")
    (address,) = tab.click("copy-link").effects["Copy"]
    tab.hear(events.Copied(True))
    return address.partition("#")[2]
