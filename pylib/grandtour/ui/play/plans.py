"""Planning a turn on a private copy of the table, and finding the plan again when it comes."""

import json
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from grandtour.core.errors import GameError
from grandtour.core.match import Match
from grandtour.core.text import read_json
from grandtour.draw.scene import Moves, event_between
from grandtour.ui.play.history import History
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import InRoom, Mode, Table
from grandtour.ui.storage import Storage

PLANS_KEY = "grandtour.plans"
MOST_PLANS = 10

Steps = tuple[Hashable, ...]
"""One move, or all the tiles of a route."""


def planning_seat(table: Table) -> int | None:
    waiting = table.match.rules.plans and table.mode is Mode.WAIT
    seats = (seat for seat in sorted(table.here) if table.match.scores[seat] is not None)
    return next(seats, None) if waiting else None


def _name(match: Match) -> str:
    return f"{match.game}.{match.setup.id:08x}"


def _stored(text: str) -> dict[str, object]:
    data = read_json(text)
    return data if isinstance(data, dict) else {}


@lru_cache(maxsize=4)
def _remaining(text: str, history: History) -> tuple[Steps, ...]:
    """The moves of this game's plan that have not been made since."""
    match, plan = history.match, _stored(text).get(_name(history.match))
    if not isinstance(plan, list):
        return ()
    try:
        start, *moves = plan
        made = [moment.step for moment in history.moments[start + 1 :]]
        runs = (tuple(match.rules.parse(step) for step in move) for move in moves)
        return tuple(filter(None, (tuple(s for s in run if s not in made) for run in runs)))
    except (GameError, TypeError, ValueError, AttributeError):
        return ()


def plan_of(storage: Storage, table: Table) -> tuple[Steps, ...]:
    text = storage.texts.get(PLANS_KEY)
    return _remaining(text, table.history) if text and table.match.rules.plans else ()


def _after(match: Match, steps: Steps) -> Match | None:
    with suppress(GameError):
        for step in steps:
            match = match.take(step)
        return match
    return None


def planned_move(storage: Storage, table: Table) -> Hashable | None:
    """The first that is legal now."""
    steps = next((each for each in plan_of(storage, table) if _after(table.match, each)), None)
    if steps and len(steps) > 1:
        with suppress(ValueError):  # No one route lays just these tiles any more.
            table.history.drawing.picks(table.view, Moves(steps))
            return Moves(steps)
    return steps[0] if steps else None


def _supposing(match: Match, seat: int, part: str) -> Match:
    rules = match.rules
    return match.supposing(rules.planning(rules.view(match.state, seat), seat, part))


def trying(trial: Table, part: str) -> Table:
    """The same copy, at the start of this part of the turn."""
    return replace(trial.at(_supposing(trial.match, min(trial.here), part)), undone=())


def trial_of(storage: Storage, table: Table, seat: int, part: str) -> tuple[Table, str]:
    """A copy of the table with what is still legal of the earlier plan, and the part it is at."""
    match, routes = _supposing(table.match, seat, part), list[range]()
    for steps in plan_of(storage, table):
        for each in match.rules.plans:
            start = match if each == part else _supposing(match, seat, each)
            if start.to_move == seat and (after := _after(start, steps)):
                routes.append(range(match.length, after.length))
                match, part = after, each
                break
    trial = Table(
        History(match, table.history),
        Seats(frozenset({seat}), sent=table.match.length),
        fresh_from=match.length,
        routes=tuple(routes),
        room=InRoom(may_move=True, hints=False, supposed=True),
    )
    return trial, part


def _moves(trial: Table, start: int) -> Iterator[list[str]]:
    """Those that change the board."""
    moments, rules, length = trial.history.moments, trial.match.rules, start
    while length < trial.match.length:
        stop = next((route.stop for route in trial.routes if route.start == length), length + 1)
        stop = min(stop, trial.match.length)
        first = moments[length + 1]
        if first.before and list(trial.history.drawing.places(event_between(first.before, first))):
            yield [rules.write(moment.step) for moment in moments[length + 1 : stop + 1]]
        length = stop


def with_plan(storage: Storage, trial: Table) -> Storage:
    start, plans = trial.seats.sent if trial.seats else 0, _stored(storage.texts.get(PLANS_KEY, ""))
    plans.pop(name := _name(trial.match), None)
    if moves := list(_moves(trial, start)):
        plans[name] = [start, *moves]
    latest = dict(list(plans.items())[-MOST_PLANS:])
    return storage.with_texts({PLANS_KEY: json.dumps(latest) if latest else None})
