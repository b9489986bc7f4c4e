"""Saved games in the browser's storage. Each has a key of its own, so damage stays with one."""

import json
import re
from collections.abc import MutableMapping
from typing import Any, NamedTuple

from grandtour.core.errors import GameError
from grandtour.core.match import Match
from grandtour.games import GAMES
from grandtour.ui.play.seats import Seats

VERSION = 1
MAX_TITLE = 80

Storage = MutableMapping[str, str]
"""Any use of it may raise OSError, whose text names the cause."""

_PREFIX = "grandtour.game."
_FIELDS = {
    "link": str,
    "title": str,
    "names": list,
    "status": str,
    "over": bool,
    "time": int,
    "luck": int,
    "aside": bool,
}
_SURROGATE = re.compile("[\ud800-\udfff]")


class Saved(NamedTuple):
    """One line of one match. The list of games is drawn from this without opening the link."""

    key: str
    link: str
    title: str = ""
    names: tuple[str, ...] = ()
    status: str = ""
    over: bool = False
    time: int = 0
    """Of the latest change, in milliseconds since 1970."""
    luck: int = 0
    aside: bool = False
    """Whether, at a fork, the player went on with another line."""
    seating: Seats | None = None

    @property
    def game(self) -> str:
        return self.link.partition(".")[0]


class Unreadable(NamedTuple):
    key: str
    cause: str


def to_data(saved: Saved) -> dict[str, Any]:
    seating = saved.seating
    return {
        "version": VERSION,
        **{name: getattr(saved, name) for name in _FIELDS},
        "seats": seating
        and {
            "here": sorted(seating.here),
            "sent": seating.sent,
            "made": seating.made,
            "amended": seating.amended,
        },
    }


def from_data(key: str, data: Any) -> Saved:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is int and version > VERSION:
        raise GameError("It was saved by a newer version of Grand Tour.")
    if version != VERSION or not isinstance(data.get("link"), str):
        raise GameError("Its data is damaged.")
    # The link is the game. Anything else that is damaged takes its default.
    fields = {name: data[name] for name, kind in _FIELDS.items() if type(data.get(name)) is kind}
    fields = {name: _text(v) if isinstance(v, str) else v for name, v in fields.items()}
    fields["names"] = tuple(_text(name) for name in fields.get("names", ()) if type(name) is str)
    saved = Saved(key, **fields, seating=_seating(data.get("seats")))
    if saved.game not in GAMES:
        raise GameError("It is damaged, or is a game that this version does not have.")
    return saved._replace(title=saved.title[:MAX_TITLE], time=min(max(saved.time, 0), 10**14))


def _text(text: str) -> str:
    return _SURROGATE.sub("\ufffd", text)


def _seating(data: Any) -> Seats | None:
    try:
        seating = Seats(
            frozenset(data["here"]), data["sent"], data["made"], data.get("amended") is True
        )
    except (TypeError, KeyError):
        return None
    return seating if all(type(n) is int for n in (*seating.here, *seating[1:3])) else None


def parse_json(text: str) -> Any:
    """None if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def read(self, key: str) -> Saved | Unreadable:
        text = self._storage.get(key)
        if text is None:
            return Unreadable(key, "It has been deleted.")
        try:
            return from_data(key, parse_json(text))
        except GameError as error:
            return Unreadable(key, str(error))

    def _under(self, prefix: str) -> list[Saved | Unreadable]:
        """The latest first."""
        found = map(self.read, sorted(key for key in self._storage if key.startswith(prefix)))
        return sorted(found, key=lambda each: -each.time if isinstance(each, Saved) else 1)

    def everything(self) -> list[Saved | Unreadable]:
        return self._under(_PREFIX)

    def lines_of(self, match: Match) -> list[Saved]:
        return [each for each in self._under(_stem(match)) if isinstance(each, Saved)]

    def free_key(self, match: Match) -> str:
        number = 1
        while f"{_stem(match)}{number}" in self._storage:
            number += 1
        return f"{_stem(match)}{number}"

    def write(self, saved: Saved) -> None:
        self._storage[saved.key] = json.dumps(to_data(saved))


def _stem(match: Match) -> str:
    return f"{_PREFIX}{match.game}.{match.setup.id:08x}."
