"""Saves the game on the table after every change, never over moves that it does not hold."""

from typing import NamedTuple

from grandtour.ui.play.history import History
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table
from grandtour.ui.saves import store
from grandtour.ui.saves.forks import Comparison, Lineup, compare
from grandtour.ui.saves.store import MOST_LINEUPS, Saved
from grandtour.ui.storage import Storage


class Autosave(NamedTuple):
    """How the game on the table stands with the saved games."""

    saved: Saved | None = None
    """Its line, as this tab last wrote it. None while a longer line holds all of it."""
    found: Comparison = Comparison()
    history: History | None = None
    seats: Seats | None = None
    """With `history`: the table when it was last dealt with."""
    other_lineup: Lineup | None = None
    """Where a link and the saved game differed in it: the one that is not on the table."""


def entry(saved: Saved, history: History, seats: Seats | None, was: Lineup | None) -> Saved:
    """The saved line, brought up to this position. `was` is the line-up that it had."""
    changed = was is not None and was != Lineup.of(history.match.setup)
    lineups = (*saved.lineups, was.checksum) if was and changed else saved.lineups
    return saved._replace(
        link=history.link,
        names=history.plain_names,
        status=history.status,
        over=history.match.to_move is None,
        lineups=lineups[-MOST_LINEUPS:],
        seats=None if seats is None or seats.assumed else seats,
    )


def save(storage: Storage, last: Autosave, table: Table, now: int) -> tuple[Storage, Autosave]:
    if last.history and (last.history.link, last.seats) == (table.history.link, table.seats):
        return storage, last
    match = table.match
    done = last._replace(history=table.history, seats=table.seats)
    own = _untouched_line(storage, last)
    if own and last.history and match.length < last.history.match.length:
        storage, own = _after_undo(storage, own, table)
    was: Lineup | None
    if own and last.history:
        # The question of a fork stays until the player answers it, or moves on.
        undecided = own.link == table.history.link or table.recap_from is not None
        found, was = last.found if undecided else Comparison(), Lineup.of(last.history.match.setup)
    else:
        found = compare(storage, match)
        if found.later and not found.same(match):
            return storage, done._replace(saved=None, found=found)
        was = Lineup.of(found.continued.setup) if found.continued else None
        own = found.continued.saved if found.continued else _new_line(storage, found, table)
    saved = entry(own, table.history, table.seats, was)
    if saved != own:
        saved = saved._replace(time=now)
        storage = store.write(storage, saved)
    return storage, done._replace(saved=saved, found=found)


def _untouched_line(storage: Storage, last: Autosave) -> Saved | None:
    """Our line, if no other tab has moved in it. Then even an undo may replace it."""
    stored = store.read(storage, last.saved.key) if last.saved else None
    ours = last.saved and isinstance(stored, Saved) and stored.link == last.saved.link
    return stored if ours and isinstance(stored, Saved) else None


def _after_undo(storage: Storage, own: Saved, table: Table) -> tuple[Storage, Saved | None]:
    """Going back to where another line parted leaves nothing of ours that it lacks."""
    other = compare(storage, table.match, ignoring=own.key).holding(table.match)
    if other is None:
        return storage, own
    merged = other.saved._replace(
        title=other.saved.title or own.title, aside=other.saved.aside and own.aside
    )
    return store.write(storage.with_texts({own.key: None}), merged), None


def _new_line(storage: Storage, found: Comparison, table: Table) -> Saved:
    title = found.nearest.saved.title if found.nearest else ""
    return Saved(store.free_key(storage, table.match), "", title, luck=table.dice.luck or 0)
