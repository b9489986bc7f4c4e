"""A room on a bad network, with people who claim, move, ask, answer, reload and vanish.

`python -m tests.rooms.simulation FIRST STOP` checks the rooms of those seeds, and counts events.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from random import Random

import grandtour
from grandtour.core.orders import make_order
from grandtour.games import CATALOGUE
from grandtour.rooms import seals
from grandtour.rooms.entries import Change, Kind, begins, change_in
from grandtour.rooms.line import signature_of
from grandtour.rooms.stored import read_member, write_member
from grandtour.rooms.visit import SETTLE, Visit
from tests.rooms.keys import members, moved, run_on, signed

SECOND = 1000
PLAY, CALM = 75 * SECOND, 200 * SECOND
START = 10**12


@cache
def _opening(game, players, computer):
    match = grandtour.new(game, players, seed=1)
    return match.with_setup(match.setup.with_bots({1: "easy"} if computer else {}))


class Device:
    def __init__(self, world, member, made_key):
        self.world, self.skew = world, world.rng.choice((0, 0, 40 * SECOND, -3600 * SECOND))
        self.gone, self.connection, self.timer, self.latest = False, 0, None, 0
        self.open(member, made_key)
        world.later(world.rng.uniform(1, 6) * SECOND, self.act)

    @property
    def now(self):
        return self.world.now + self.skew

    @property
    def member(self):
        return self.visit.member

    def open(self, member, made_key=False):
        self.visit = Visit(member, str(next(self.world.serial)), made_key)
        self.disconnect(self.world.delay())
        self.update(self.visit.attended(True, self.now))

    def disconnect(self, pause):
        self.connection += 1
        self.update(self.visit.connected(False, "lost", self.now))
        self.world.later(pause, self.on_connection(self.connect))

    def on_connection(self, work):
        """What was on its way is lost with the connection."""
        connection = self.connection
        return lambda *given: self.gone or connection != self.connection or work(*given)

    def connect(self):
        for author, event in list(self.world.events.items()):
            self.hear(author, *event)
        self.update(self.visit.connected(True, "", self.now))

    def hear(self, author, created, text):
        own = author == self.member.key
        age = None if own and created < self.latest else 0
        self.latest = max(self.latest, created) if own else self.latest
        self.update(self.visit.heard(author, text, age, self.now))

    def update(self, visit):
        self.visit, post = visit.advanced(self.now)
        if post:
            self.latest = max(self.now // SECOND, self.latest + 1)
            self.world.publish(self, post, (self.latest, signed(post.text, self.member.secret)))
        if (time := self.visit.next_time(self.now)) and time != self.timer:
            self.timer = time
            self.world.later(time - self.now, partial(self.wake, time))

    def wake(self, time):
        if time == self.timer and not self.gone:
            self.update(self.visit)

    def answered(self, post, refusal):
        if post.offer and not refusal and self.visit.posting is post:
            self.world.sent.append((self.member.key, post.offer))
        self.update(self.visit.answered(post.number, refusal, self.now))

    def act(self):
        world, rng = self.world, self.world.rng
        if self.gone or world.calm:
            return
        world.later(rng.uniform(1, 6) * SECOND, self.act)
        if (luck := rng.random()) < 0.03:
            self.open(read_member(write_member(self.member), CATALOGUE))
        elif luck < 0.07:
            self.disconnect(rng.uniform(0, 15) * SECOND)
        elif (member := self.decide(self.member)) is not self.member:
            self.update(self.visit.with_member(member, self.now))

    def decide(self, member):
        rng, room = self.world.rng, member.room
        if member.question:
            return member.answering(member.question, rng.random() < 0.85)
        if room.free_seats and not member.seats and self.visit.ready:
            return member.claiming(rng.choice(room.free_seats), "", self.now)
        if (ahead := run_on(member)) is not member:
            return ahead
        if member.may_move and member.match.to_move is not None and rng.random() < 0.9:
            member = self.move(member)
            if member.finished and not member.offer and rng.random() < 0.3:
                self.lie(member)
            return member
        return member if member.unsent or member.agreed else self.ask(member)

    def move(self, member):
        """A whole turn, or as much of one as fits a pause."""
        for _ in range(12):
            match = member.match
            member = moved(member, self.world.rng.choice(match.rules.moves(match.state)))
            if member.finished or not member.may_move or member.match.to_move is None:
                break
        return member

    def lie(self, member):
        """Before the true turn, it publishes one that opens another card."""
        message = member.room.message()
        entries = list(member.signed().line.entries)
        fresh = range(len(member.room.line.entries), len(entries))
        if at := next((n for n in fresh if entries[n].startswith("open:")), None):
            true = change_in(entries[at])
            if member.room.position.notes:  # The card may be a lost one, which nothing binds.
                return
            entries[at] = str(true._replace(number=true.number + 1))
            proofs = member.signed().line.statements
            statements = (*message.statements, *proofs, signature_of(member.key, tuple(entries)))
            false = message._replace(lines=(tuple(entries),), requests=(), statements=statements)
            for other in self.world.devices:
                if other.member.room.line.entries == member.room.line.entries:
                    after = other.visit.heard(member.key, str(false), 0, other.now)
                    assert after.member is other.member
                    assert after.liar[0] in member.seats
                    self.world.lies += 1

    def ask(self, member):
        rng, room, match = self.world.rng, member.room, member.match
        lost = [seat for seat, key in enumerate(room.owners) if key and key in self.world.lost]
        if room.forked:
            return member.asking(Change(Kind.KEEP)) if member.seats else member
        if lost and len(set(room.owners) - {""}) > 1 and rng.random() < 0.3:
            if member.seats:
                return member.asking(Change(Kind.COMPUTER, lost[0]))
            return member.asking_for_seat(lost[0], "", self.now)
        if member.seats and match.to_move is None:
            return member.asking(Change(Kind.REMATCH))
        if member.last_turn is not None and rng.random() < 0.04:
            return member.asking(Change(Kind.BACK, member.last_turn))
        if member.seats and match.rules.order_kinds and rng.random() < 0.1:
            kind = rng.choice(match.rules.order_kinds)
            return member.ordering([make_order(min(member.seats), kind, {}, None)])
        return member


class World:
    """One relay, which may be wiped, and the devices of one room."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.now, self.queue, self.serial = START, [], count()
        self.events, self.sent, self.lost, self.calm, self.forked = {}, [], set(), False, False
        self.lies, self.wiped, self.twins = 0, False, rng.random() < 0.3
        # One key on two devices is safe only while messages come through in time.
        self.loss = 0 if self.twins else rng.choice((0, 0.1, 0.3))
        self.slowest = SETTLE // 4 if self.twins else rng.choice((100, 2000, 8000))
        game = rng.choices(grandtour.GAMES, (12, 6, 1, 1))[0]
        players = 2 if game == "queensland" else 3
        match = _opening(game, players, players > 2 and rng.random() < 0.5)
        people = members(match, len(match.setup.humans) + rng.randrange(2))
        self.devices = [Device(self, member, True) for member in people]
        if self.twins:
            self.later(rng.uniform(5, 30) * SECOND, self.add_twin)
        for mishap in (self.wipe, self.vanish):
            if rng.random() < 0.3:
                self.later(rng.uniform(0, PLAY), mishap)

    def later(self, delay, work):
        heappush(self.queue, (self.now + int(delay), next(self.serial), work))

    def delay(self):
        return self.rng.uniform(5, 100 if self.calm else self.slowest)

    def _lost(self):
        return not self.calm and self.rng.random() < self.loss

    def add_twin(self):
        member = self.rng.choice(self.devices).member
        self.devices.append(Device(self, replace(member, offer=None, draft=None), False))

    def wipe(self):
        self.wiped = True
        self.events.clear()
        for device in self.devices:
            device.disconnect(self.rng.uniform(0, 3) * SECOND)

    def vanish(self):
        device = self.rng.choice(self.devices)
        if sum(each.member.key == device.member.key for each in self.devices) == 1:
            self.lost.add(device.member.key)
        device.gone = True

    def publish(self, device, post, event):
        answer, author = device.on_connection(device.answered), device.member.key

        def store():
            if event[0] > self.events.get(author, (0,))[0]:
                self.events[author] = event
                for other in self.devices:
                    for _ in range(self.rng.choice((1, 1, 1, 2)) * (not self._lost())):
                        if other is not device and other.visit.ready:
                            hear = other.on_connection(other.hear)
                            self.later(self.delay(), partial(hear, author, *event))
            self.later(self.delay(), partial(answer, post, "lost" if self._lost() else ""))

        self.later(self.delay(), partial(answer, post, "refused") if self._lost() else store)

    def run(self, until):
        while self.queue and self.queue[0][0] <= until:
            self.now, _, work = heappop(self.queue)
            work()
            self.forked = self.forked or any(each.member.room.forked for each in self.devices)
        self.now = until


def simulate(seed):
    """Checks one room, and counts what happened in it."""
    world = World(seed)
    world.run(START + PLAY)
    world.calm = True
    devices = [device for device in world.devices if not device.gone]
    for device in devices:
        device.disconnect(world.delay())
    world.run(START + PLAY + CALM)

    rooms = [device.member.room for device in devices]
    assert len({frozenset(line.entries for line in room.lines) for room in rooms}) == 1, seed
    assert rooms[0].forked or len({(room.match.link(), room.owners) for room in rooms}) == 1, seed
    for device in devices:
        position = device.member.room.position
        for seat, seal in position.sealed.items():
            held = seals.moment_at(device.member.base, seal.length + 1)
            stand_in = held.step == held.rules.moves(held.before.state)[0]
            assert stand_in or position.owners[seat] in (device.member.key, ""), seed
    assert not any(device.member.offer for device in devices), seed
    final = rooms[0].line
    seen = Counter(rooms=1, turns=len(world.sent), forks=world.forked, lies=world.lies)
    seen.update(entry.partition(":")[0] for entry in final.entries if ":" in entry)
    for key, line in world.sent:
        if not any(begins(line.entries, each.entries) for each in rooms[0].lines):
            seen[_why_dropped(world, key, line, final) or f"lost in {seed}"] += 1
    return seen


def _why_dropped(world, key, line, final):
    """The three ways in which a sent turn may cease to count. The page tells of each."""
    claims = {entry for entry in line.entries if entry.startswith("claim") and key in entry}
    if claims - set(final.entries):
        return "first turns of a lost claim"
    if key in world.lost and (key not in final.position.owners or world.wiped):
        return "last turns of a vanished key, wiped unread or overtaken by the loss of its seat"
    return "turns on the other line of a fork" if world.forked else ""


if __name__ == "__main__":
    print(sum(map(simulate, range(*map(int, sys.argv[1:]))), Counter()))
