"""All saved games as one file, and such a file put back on the shelf."""

import json
from collections import Counter
from typing import Any

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.core.words import counted
from grandtour.ui.filing import standing
from grandtour.ui.keeping import entry
from grandtour.ui.shelf import VERSION, Saved, Shelf, from_data, parse_json, to_data
from grandtour.ui.story import Story
from grandtour.ui.table import Table

MOST_LINES = 50
"""Of one match in one file. Each is compared with all the others, so the work grows as a square."""

_MARK = "grandtour saved games"


def export(shelf: Shelf) -> str:
    games = [to_data(each) for each in shelf.everything() if isinstance(each, Saved)]
    return json.dumps({"format": _MARK, "version": VERSION, "games": games}, indent=1) + "\n"


def is_export(text: str) -> bool:
    return text.lstrip().startswith("{") and _MARK in text


def restore(shelf: Shelf, text: str) -> tuple[str, bool]:
    """Add what the shelf lacks, and lose nothing on it. Gives a report, and whether all is well."""
    data = parse_json(text)
    games = data.get("games") if isinstance(data, dict) else None
    if not isinstance(games, list):
        raise GameError("This file of saved games is damaged or cut off. Nothing was imported.")
    added, causes, lines = 0, [], Counter[tuple[str, int]]()
    for number, game in enumerate(games, 1):
        try:
            added += _add(shelf, game, lines)
        except (GameError, OSError) as error:
            causes.append(f"Game {number}: {error}".rstrip(".") + ".")
    report = f"Imported {counted(added, 'game')}."
    if known := len(games) - added - len(causes):
        report += f" Already here: {known}."
    if causes:
        report += f" Left out: {len(causes)}. {causes[0]}"
    return report, not causes


def _add(shelf: Shelf, data: Any, lines: Counter[tuple[str, int]]) -> bool:
    saved = from_data("", data)
    match = load(saved.link)
    lines[match.game, match.setup.id] += 1
    if lines[match.game, match.setup.id] > MOST_LINES:
        raise GameError(f"At most {MOST_LINES} lines of one match are imported from a file.")
    found = standing(shelf, match)
    own = found.continued.saved if found.continued else None
    if found.later or found.same(match):
        return False
    if own:
        saved = saved._replace(title=own.title or saved.title, seating=own.seating or saved.seating)
    saved = saved._replace(key=own.key if own else shelf.free_key(match))
    shelf.write(entry(saved, Table(Story(match), saved.seating)))
    return True
