"""A member in one open page: when it posts, whether it may sign, and who else is there.

Times are this device's own, in milliseconds. No other device's clock is trusted.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grandtour.core.errors import GameError
from grandtour.rooms.errors import FalseOpeningError, TooNewError
from grandtour.rooms.line import Line
from grandtour.rooms.member import Member
from grandtour.rooms.message import MAX_MESSAGE, read_message
from grandtour.rooms.room import Room
from grandtour.rooms.statements import Hold, Nudge, Sealed, Talk

SETTLE = 1_500
"""After taking the hold, time for a turn that its last holder has just sent to arrive."""

HEARTBEAT = 30_000
"""Between the room's signs of life, which its devices share, since they may share an address."""

HELLO = 700
"""Lets one post do for several relays that answer one after another."""

CHATTER = 8_000
"""Between posts that hold nothing new but talk, so that they leave a relay's allowance to moves."""

FIRST_RETRY, LONGEST_RETRY = 1_500, 8_000
_SIGNATURE = 128

Facts = frozenset[tuple[str, str]]


class Post(NamedTuple):
    number: int
    text: str
    facts: Facts
    offer: Line | None
    urgent: bool
    """If not, it is only a sign of life, and is not tried again."""


def _facts(room: Room) -> Facts:
    """Its statements, from which any device can work out the rest."""
    return frozenset(each[:2] for each in room.statements)


def _only_talk(room: Room, public: Facts | None) -> bool:
    new = (each for each in room.statements if public is None or each[:2] not in public)
    return public is not None and all(isinstance(each.body, Talk) for each in new)


@dataclass(frozen=True)
class Visit:
    member: Member
    id: str
    made_key: bool = False
    """Then it has the hold until another visit takes it."""

    ready: bool = False
    """Whether a relay is connected, and has given all that it had."""
    trouble: str = ""
    too_new: bool = False
    too_large: bool = False
    attending: bool = False
    """Whether somebody is looking at this room's table."""

    public: Facts | None = None
    """What the relays are known to hold. None if they may have nothing."""
    posting: Post | None = None
    posts: int = 0
    failures: int = 0
    retry_at: int = 0
    opening_at: int = 0
    hello_at: int | None = None
    quiet_until: int = 0

    held_from: int | None = None
    take_hold_at: int = 0
    present_until: Mapping[str, int] = field(default_factory=dict)
    chatter_at: int = 0

    liar: tuple[int, int] | None = None
    """A seat that opened a false card, and how many entries the line then had."""
    unheard: frozenset[str] = frozenset()
    """The keys that this device has given a turn or a nudge, in what is yet to be sent."""
    to_tell: frozenset[str] = frozenset()
    """The same, once it is sent, if they are away. Whoever tells them clears this."""

    def present(self, now: int) -> frozenset[str]:
        others = (key for key, until in self.present_until.items() if until > now)
        return frozenset([*others, self.member.key] if self.attending else others)

    def seats_present(self, now: int) -> frozenset[int]:
        """None while there is no way to know."""
        keys = self.present(now) if self.ready else ()
        return frozenset(seat for seat, key in enumerate(self.member.room.owners) if key in keys)

    @property
    def seal_unsent(self) -> bool:
        seal = self.member.room.personal.get((self.member.key, Sealed))
        choosing = seal is not None and seal.body[1] == self.member.room.position.point
        return choosing and seal is not None and seal[:2] not in (self.public or ())

    @property
    def _period(self) -> int:
        return HEARTBEAT * max(2, len(self.member.room.position.match.setup.humans))

    def _saying_hello(self, at: int) -> Visit:
        """Nobody is shown who watches, so watchers spend no posts on it."""
        at = max(at, self.quiet_until)
        soonest = at if self.hello_at is None else min(at, self.hello_at)
        return replace(self, hello_at=soonest) if self.member.seats else self

    @property
    def _holder(self) -> bool:
        hold = self.member.room.said(self.member.key, Hold)
        return hold.visit == self.id if hold else self.made_key

    def with_member(self, member: Member, now: int) -> Visit:
        """After something that was done here."""
        old, new = self.member.room, member.room
        unchanged = new.line.entries == old.line.entries
        nudged = new.said(member.key, Nudge) != old.said(member.key, Nudge)
        seats = new.awaited_seats - (old.awaited_seats if unchanged and not nudged else set())
        keys = {new.owners[seat] for seat in seats} - {"", member.key}
        return replace(self, unheard=self.unheard | keys).with_news(member, now)

    def with_news(self, member: Member, now: int, waited: int = 0) -> Visit:
        if member.room.line.entries != self.member.room.line.entries or not member.since:
            member = replace(member, since=max(1, now - waited))
        visit = replace(self, member=member)
        if self._holder and not visit._holder:  # The other visit may be about to send a turn.
            return replace(visit, held_from=None, take_hold_at=now + 3 * SETTLE)
        return visit

    # What happens

    def attended(self, attending: bool, now: int) -> Visit:
        if attending == self.attending:
            return self
        visit = replace(self, attending=attending)._saying_hello(now + HELLO * attending)
        # Taken now, the hold has settled by the time that a move is made.
        return visit._taking_hold() if attending and self.ready else visit

    def connected(self, ready: bool, trouble: str, now: int) -> Visit:
        """Also whenever one more relay has answered. It may have lost the room, so it gets it."""
        if not ready:
            return replace(self, ready=False, trouble=trouble, posting=None, public=None)
        visit = replace(self, ready=True, trouble="", retry_at=0)
        if not self.attending:
            return visit
        return (visit if self.posts else visit._taking_hold())._saying_hello(now + HELLO)

    def heard(self, author: str, text: str, age: int | None, now: int) -> Visit:
        """`age` is None for a message that is older than another of its author's."""
        try:
            message = read_message(text)
            member = self.member.in_room(self.member.room.merged(message))
        except TooNewError:
            # A stranger's word must not stop the game.
            return replace(self, too_new=self.too_new or author in self.member.room.owners)
        except FalseOpeningError as error:
            return replace(self, liar=(error.seat, len(self.member.room.line.entries)))
        except GameError:
            return self
        visit = self.with_news(member, now, message.waited + (age or 0))
        public = frozenset(each[:2] for each in message.statements)
        if author == member.key and age is not None:
            # Another visit's message has taken the place of ours.
            visit = replace(visit, posting=None)
        else:
            public |= self.public or frozenset()
        present = {key: until for key, until in self.present_until.items() if until > now}
        if age is not None:
            present[author] = now - age + 3 * self._period // 2 if message.here else 0
        return replace(visit, public=public & _facts(member.room), present_until=present)

    def answered(self, number: int, refusal: str, now: int) -> Visit:
        """One relay has taken the post, or all have refused it."""
        if (post := self.posting) is None or post.number != number:
            return self
        if refusal and not post.urgent:
            return replace(self, posting=None)
        if refusal:
            delay = min(int(FIRST_RETRY * 1.5**self.failures), LONGEST_RETRY)
            failed = replace(self, posting=None, trouble=refusal, retry_at=now + delay)
            return replace(failed, failures=min(self.failures + 1, 10))
        member = self.member
        if post.offer:
            member = member.in_room(member.room.with_line(post.offer))
        public = post.facts.union(self.public or ())
        sent = replace(self, posting=None, trouble="", failures=0, public=public)
        sent = sent.with_member(member, now)
        if not _facts(member.room) <= public:
            return sent
        away = sent.unheard - sent.present(now)
        return replace(sent, unheard=frozenset(), to_tell=sent.to_tell | away)

    # What it does

    def _taking_hold(self) -> Visit:
        if self._holder or not self.member.seats:
            return self
        return replace(self, member=self.member.holding(self.id), held_from=None)

    def _settled(self, now: int) -> Visit:
        hold = self.member.room.personal.get((self.member.key, Hold))
        if not self._holder or self.held_from is not None:
            return self
        if hold is None:
            return replace(self, held_from=now)
        return replace(self, held_from=now + SETTLE) if hold[:2] in (self.public or ()) else self

    def _may_sign(self, now: int) -> bool:
        return self._holder and self.held_from is not None and now >= self.held_from

    def advanced(self, now: int) -> tuple[Visit, Post | None]:
        """After anything has happened, and at `next_time`: the post that is due, if one is."""
        if not self.ready or self.too_new or self.posting:
            return self, None
        visit = self
        if self.member.unsent and now >= self.take_hold_at and not self._holder:
            visit = replace(self, member=self.member.holding(self.id), held_from=None)
        visit = visit._settled(now)
        if now < self.retry_at:
            return visit, None
        offer = None
        if visit._may_sign(now):
            visit = replace(visit, member=visit.member.signed())
            offer = visit.member.offer
        return visit._posting(offer, now)

    def _posting(self, offer: Line | None, now: int) -> tuple[Visit, Post | None]:
        member = self.member
        room = member.room.with_line(offer) if offer else member.room
        facts = _facts(room)
        news = bool(offer) or self.public is None or not facts <= self.public
        chatter = news and not offer and _only_talk(room, self.public)
        hello = self.hello_at is not None and now >= self.hello_at
        # The host's choice of a seat is about to follow, and one post will do for both.
        early = not facts and now < self.opening_at
        if early or not (hello or news) or (chatter and not hello and now < self.chatter_at):
            return self, None
        waited = max(0, now - member.since) if member.since and not offer else 0
        text = str(room.message(self.attending, waited))
        unsigned = sum(not each.signature for each in room.statements)
        if len(text.encode()) + _SIGNATURE * unsigned > MAX_MESSAGE:
            return replace(self, too_large=True, hello_at=None), None
        post = Post(self.posts + 1, text, facts, offer, news)
        return replace(
            self,
            posting=post,
            posts=post.number,
            too_large=False,
            hello_at=now + self._period if self.attending and member.seats else None,
            quiet_until=self.quiet_until if news else now + HEARTBEAT,
            chatter_at=now + CHATTER if chatter else self.chatter_at,
        ), post

    def next_time(self, now: int) -> int | None:
        """When there may next be something to do or to show."""
        times = (
            self.retry_at,
            self.opening_at,
            self.hello_at,
            self.held_from,
            self.take_hold_at,
            self.chatter_at,
        )
        coming = (time for time in (*times, *self.present_until.values()) if time and time > now)
        return min(coming, default=None)
