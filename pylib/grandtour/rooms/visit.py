"""A member in one open page: when it posts, whether it may sign, and who else is there.

Times are this device's own, in milliseconds. No other device's clock is trusted.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grandtour.core.errors import GameError
from grandtour.rooms.errors import TooNewError
from grandtour.rooms.line import Line
from grandtour.rooms.member import Member
from grandtour.rooms.message import MAX_MESSAGE, read_message
from grandtour.rooms.room import Room
from grandtour.rooms.statements import Hold

SETTLE = 1_500
"""After taking the hold, time for a turn that its last holder has just sent to arrive."""

HEARTBEAT = 30_000
"""Between the room's signs of life, which its devices share, since they may share an address."""

HELLO = 700
"""Lets one post do for several relays that answer one after another."""

FIRST_RETRY, LONGEST_RETRY = 1_500, 20_000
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
    hello_at: int | None = None

    held_from: int | None = None
    take_hold_at: int = 0
    present_until: Mapping[str, int] = field(default_factory=dict)

    def present(self, now: int) -> frozenset[str]:
        others = (key for key, until in self.present_until.items() if until > now)
        return frozenset([*others, self.member.key] if self.attending else others)

    def seats_present(self, now: int) -> frozenset[int]:
        """None while there is no way to know."""
        keys = self.present(now) if self.ready else ()
        return frozenset(seat for seat, key in enumerate(self.member.room.owners) if key in keys)

    def _period(self, now: int) -> int:
        return HEARTBEAT * max(2, len(self.present(now)))

    def _saying_hello(self, at: int) -> Visit:
        """Nobody is shown who watches, so watchers spend no posts on it."""
        soonest = at if self.hello_at is None else min(at, self.hello_at)
        return replace(self, hello_at=soonest) if self.member.seats else self

    @property
    def _holder(self) -> bool:
        hold = self.member.room.said(self.member.key, Hold)
        return hold.visit == self.id if hold else self.made_key

    def with_member(self, member: Member, now: int) -> Visit:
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
        except GameError:
            return self
        visit = self.with_member(member, now)
        public = frozenset(each[:2] for each in message.statements)
        if author == member.key and age is not None:
            # Another visit's message has taken the place of ours.
            visit = replace(visit, posting=None)
        else:
            public |= self.public or frozenset()
        present = {key: until for key, until in self.present_until.items() if until > now}
        if age is not None:
            present[author] = now - age + 3 * self._period(now) // 2 if message.here else 0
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
        return sent.with_member(member, now)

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
        room = visit.member.room.with_line(offer) if offer else visit.member.room
        facts = _facts(room)
        news = bool(offer) or visit.public is None or not facts <= visit.public
        if not (news or (visit.hello_at is not None and now >= visit.hello_at)):
            return visit, None
        text = str(room.message(visit.attending))
        unsigned = sum(not each.signature for each in room.statements)
        if len(text.encode()) + _SIGNATURE * unsigned > MAX_MESSAGE:
            return replace(visit, too_large=True, hello_at=None), None
        post = Post(visit.posts + 1, text, facts, offer, news)
        hello_at = now + visit._period(now) if visit.attending and visit.member.seats else None
        sending = replace(visit, posting=post, posts=post.number, too_large=False)
        return replace(sending, hello_at=hello_at), post

    def next_time(self, now: int) -> int | None:
        """When there may next be something to do or to show."""
        times = (self.retry_at, self.hello_at, self.held_from, self.take_hold_at)
        coming = (time for time in (*times, *self.present_until.values()) if time and time > now)
        return min(coming, default=None)
