"""The taps that each common action takes, in games between normal computer players."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from statistics import mean, median

from benchmarks.figure import Figure
from benchmarks.tables import TABLES, Table, whole_game
from grandtour.core.match import Match
from grandtour.draw.scene import Moves
from grandtour.games.steam.drawing.offers.track import run_of_route
from grandtour.games.steam.news import Linked
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.steps import Build
from tests.playing import moments
from tests.taps import taps

GAMES = 2
COMMON = 5
"""An action that was taken less often than this is left out."""

LINK = "a link of several tiles"
TARGETS = {LINK: 3, "deliver": 2}


def _taps(moment: Match, move: Hashable) -> int:
    return len(taps(moment, move))


def _action(moment: Match, move: Hashable) -> str:
    """The first word of the move's notation, unless that names a square or a canoe."""
    word = moment.rules.write(move).split()[0]
    return word if word.isalpha() and len(word) > 1 else "a piece’s move"


def _links(match: Match) -> Iterator[tuple[Match, list[Hashable]]]:
    """Each run of tiles that ends by making a link, with the position before it."""
    run: list[tuple[Match, Hashable]] = []
    for before, after in reversed(list(match.history())):
        run = [*run, (before, after.step)] if isinstance(after.step, Build) else []
        if run and any(isinstance(news, Linked) for news in after.state.news):
            if len(run) > 1:
                yield run[0][0], [step for _, step in run]
            run = []


def _link_taps(moment: Match, steps: list[Hashable]) -> int:
    """As one route if these very tiles can be laid as one, or else tile by tile."""
    assert isinstance(moment.rules, Steam)
    if run_of_route(moment.rules, moment.state, steps):
        return _taps(moment, Moves(tuple(steps)))
    total = 0
    for step in steps:
        total, moment = total + _taps(moment, step), moment.take(step)
    return total


def counts(table: Table) -> dict[str, list[int]]:
    found = defaultdict(list)
    for match in (whole_game(table, seed) for seed in range(GAMES)):
        for moment, move in zip(moments(match), match.steps(), strict=False):
            if moment.to_move in range(table.players) and match.rules.forced(moment.state) is None:
                found[_action(moment, move)].append(_taps(moment, move))
        for link in _links(match):
            found[LINK].append(_link_taps(*link))
    return found


def measure() -> Iterator[Figure]:
    for table in TABLES:
        for action, each in sorted(counts(table).items()):
            if len(each) >= COMMON:
                detail = f"mean {mean(each):.1f}, {min(each)} to {max(each)}, of {len(each)}"
                what = f"Taps, median, {table.label}: {action}"
                yield Figure(what, median(each), "", TARGETS.get(action), detail=detail)
