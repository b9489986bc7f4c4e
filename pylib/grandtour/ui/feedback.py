"""What a move sets off besides the redraw: sounds, flying points, and confetti at the end."""

from collections.abc import Iterator
from itertools import pairwise

from grandtour.draw.boxes import Point, box_round
from grandtour.draw.scene import event_between
from grandtour.ui import effects
from grandtour.ui.effects import Effect
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.saves.forks import same_game
from grandtour.ui.state import App

_TO_PLAY_HERE = (Mode.TURN, Mode.PASS)


def feedback(before: App, after: App) -> Iterator[Effect]:
    earlier, table = _table(before), _table(after)
    if table is None or table is earlier or after.replay:
        return
    if earlier and not same_game(earlier.match, table.match):
        earlier = None
    won = table.mode is Mode.OVER and table.match.winners and not after.solving
    if won and not (earlier and _is_over(earlier)):
        yield effects.ThrowConfetti(table.match.winners)
    if earlier and table.match.length > earlier.match.length:
        changes = list(_score_changes(earlier, table))
        yield from changes
        if not after.muted:
            sounds = tuple(_sounds(earlier, table, changes))
            yield effects.PlaySounds(sounds[:1] if after.solving else sounds)


def _table(app: App) -> Table | None:
    screen = app.playing or app.practice
    return screen.table if screen else None


def _is_over(table: Table) -> bool:
    return table.mode is Mode.OVER


def _score_changes(earlier: Table, table: Table) -> Iterator[effects.FlyPoints]:
    for seat, (old, new) in enumerate(zip(earlier.match.scores, table.match.scores, strict=True)):
        if old is not None and new is not None and new != old:
            yield effects.FlyPoints(seat, new - old, _where_scored(table, seat))


def _where_scored(table: Table, seat: int) -> Point | None:
    """The middle of the latest step that changed this seat's score."""
    for after, before in pairwise(reversed(table.history.moments)):
        if after.scores[seat] != before.scores[seat]:
            places = table.history.drawing.places(event_between(before, after))
            if not (middles := [(x + width / 2, y + height / 2) for x, y, width, height in places]):
                return None
            x, y, width, height = box_round(middles, 0)
            return x + width / 2, y + height / 2
    return None


def _sounds(earlier: Table, table: Table, changes: list[effects.FlyPoints]) -> Iterator[str]:
    """By their names in web/feedback/sounds.js."""
    yield "move"
    if _is_over(table):
        lost = table.here and not table.here.intersection(table.match.winners)
        yield "loss" if lost else "win"
        return
    if any(change.points > 0 for change in changes):
        yield "score"
    if table.mode in _TO_PLAY_HERE and earlier.mode not in _TO_PLAY_HERE:
        yield "turn"
