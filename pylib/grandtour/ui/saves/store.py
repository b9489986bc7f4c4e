"""Saved games in storage. Each line of a match has a key of its own, so damage stays with one."""

import json
import re
from functools import lru_cache
from typing import Any, NamedTuple

from grandtour.core.errors import GameError
from grandtour.core.limits import MAX_NAME
from grandtour.core.match import Match
from grandtour.core.text import read_json
from grandtour.games import GAMES, about
from grandtour.ui.play.seats import Seats
from grandtour.ui.storage import Storage

VERSION = 1
MAX_TITLE = 80
MAX_STATUS = 500
MOST_LINEUPS = 8
BIN_DAYS = 30

_GAME = "grandtour.game."
_BIN = "grandtour.bin."
_IN_BIN = re.compile(r"grandtour\.bin\.([0-9]{1,15})\.(.*)", re.DOTALL)
_FIELDS = {
    "link": str,
    "title": str,
    "names": list,
    "status": str,
    "over": bool,
    "time": int,
    "luck": int,
    "aside": bool,
    "lineups": list,
}
_ROOM_FIELDS = {"room": str, "connects": bool, "yours": bool}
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
    lineups: tuple[int, ...] = ()
    """Checksums of the names and computer players that it had before its present ones."""
    seats: Seats | None = None
    room: str = ""
    """For a game in a room: the member, with its secret key, as `rooms.stored` writes it."""
    connects: bool = False
    """Whether the player has agreed, on this device, to contact the room's relays."""
    yours: bool = False
    """Whether the room is waiting for this device."""

    @property
    def game(self) -> str:
        return self.link.partition(".")[0]

    @property
    def line(self) -> str:
        """Its number among the lines of its match."""
        return self.key.rpartition(".")[2]


class Unreadable(NamedTuple):
    key: str
    cause: str


def to_data(saved: Saved) -> dict[str, Any]:
    seats = saved.seats
    return {
        "version": VERSION,
        **{name: getattr(saved, name) for name in _FIELDS},
        **{name: getattr(saved, name) for name in _ROOM_FIELDS if saved.room},
        "seats": seats
        and {
            "here": sorted(seats.here),
            "sent": seats.sent,
            "made": seats.made,
            "amended": seats.amended,
            "guests": sorted(seats.guests),
            "helped": seats.helped,
        },
    }


def from_data(key: str, data: Any) -> Saved:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is int and version > VERSION:
        raise GameError("It was saved by a newer version of Grand Tour.")
    if version != VERSION or not isinstance(data.get("link"), str):
        raise GameError("Its data is damaged.")
    # The link is the game. Anything else that is damaged takes its default.
    kinds = _FIELDS | _ROOM_FIELDS
    fields = {name: data[name] for name, kind in kinds.items() if type(data.get(name)) is kind}
    fields = {name: _text(v) if isinstance(v, str) else v for name, v in fields.items()}
    saved = Saved(key, **fields, seats=_seats(data.get("seats")))
    if saved.game not in GAMES:
        raise GameError("It is damaged, or is a game that this version does not have.")
    names = saved.names[: about(saved.game).players[-1]]
    return saved._replace(
        title=saved.title[:MAX_TITLE],
        names=tuple(_text(name)[:MAX_NAME] for name in names if type(name) is str),
        status=saved.status[:MAX_STATUS],
        time=min(max(saved.time, 0), 10**14),
        lineups=tuple(n for n in saved.lineups[-MOST_LINEUPS:] if type(n) is int),
    )


def _text(text: str) -> str:
    return _SURROGATE.sub("\ufffd", text)


def _seats(data: Any) -> Seats | None:
    try:
        here, guests = frozenset(data["here"]), frozenset(data.get("guests", ()))
        seats = Seats(here, data["sent"], data["made"], data.get("amended") is True, guests=guests)
        seats = seats._replace(helped=data.get("helped") is not False)
    except (TypeError, KeyError):
        return None
    return seats if all(type(n) is int for n in (*here, *guests, seats.sent, seats.made)) else None


@lru_cache(maxsize=64)
def _parsed(key: str, text: str) -> Saved | Unreadable:
    try:
        return from_data(key, read_json(text))
    except GameError as error:
        return Unreadable(key, str(error))


def read(storage: Storage, key: str) -> Saved | Unreadable:
    text = storage.texts.get(key)
    return Unreadable(key, "It has been deleted.") if text is None else _parsed(key, text)


def _latest_first(storage: Storage, prefix: str) -> list[Saved | Unreadable]:
    found = (read(storage, key) for key in storage.under(prefix))
    return sorted(found, key=lambda each: -each.time if isinstance(each, Saved) else 1)


def everything(storage: Storage) -> list[Saved | Unreadable]:
    return _latest_first(storage, _GAME)


def lines_of(storage: Storage, match: Match) -> list[Saved]:
    return [each for each in _latest_first(storage, _stem(match)) if isinstance(each, Saved)]


def _stem(match: Match) -> str:
    return f"{_GAME}{match.game}.{match.setup.id:08x}."


def _free_key(storage: Storage, stem: str) -> str:
    number = 1
    while f"{stem}{number}" in storage.texts:
        number += 1
    return f"{stem}{number}"


def room_key(tag: str) -> str:
    return f"{_GAME}room.{tag}.1"


def free_key(storage: Storage, match: Match) -> str:
    return _free_key(storage, _stem(match))


def write(storage: Storage, *lines: Saved) -> Storage:
    return storage.with_texts({saved.key: json.dumps(to_data(saved)) for saved in lines})


# The bin. A deleted game keeps its text, under a key that says when it was deleted.


def in_bin(storage: Storage) -> list[str]:
    """The last deleted first."""
    return sorted(filter(_IN_BIN.fullmatch, storage.under(_BIN)), key=deleted_at, reverse=True)


def deleted_at(key: str) -> int:
    return int(_IN_BIN.sub(r"\1", key))


def bin_key(key: str, now: int) -> str:
    return f"{_BIN}{now}.{key.removeprefix(_GAME)}"


def delete(storage: Storage, key: str, now: int) -> Storage:
    old = (each for each in in_bin(storage) if now - deleted_at(each) > BIN_DAYS * 86_400_000)
    moved = {key: None, bin_key(key, now): storage.texts.get(key)}
    return storage.with_texts({**dict.fromkeys(old), **moved})


def restore(storage: Storage, key: str) -> Storage:
    home = _GAME + _IN_BIN.sub(r"\2", key)
    if home in storage.texts:  # The game has been opened again from a link.
        home = _free_key(storage, home.rpartition(".")[0] + ".")
    return storage.with_texts({key: None, home: storage.texts.get(key)})


def empty_bin(storage: Storage) -> Storage:
    return storage.with_texts(dict.fromkeys(in_bin(storage)))
