"""What the page wants the worker to think about, and what it does with the answer."""

from binascii import crc32
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from grandtour.bots.player import movers_view
from grandtour.ui.computer import worker
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.state import App


class Question(NamedTuple):
    think: Callable[..., Any]
    table: Table

    @property
    def key(self) -> str:
        """Comes back with the answer, which is dropped if the question has changed since."""
        return f"{self.think.__name__} {crc32(self.table.history.link.encode())}"

    def text(self) -> str:
        history, match = self.table.history, self.table.match
        arguments: tuple[Any, ...]
        if self.think is worker.review:
            made = [
                (n, history.moments[n], history.moments[n + 1].step) for n in history.stops[:-1]
            ]
            arguments = ([(n, movers_view(moment), step) for n, moment, step in made],)
        elif self.think is worker.move:
            arguments = movers_view(match), match.setup.level(match.to_move)
        else:
            arguments = (movers_view(match),)
        # The same on every device, so that two friends who open one link see one reply.
        seed = f"{match.setup.id} {match.length}"
        return worker.wrap((self.think, match.rules, seed, *arguments))

    def answered(self, text: str) -> Table:
        table, answer = self.table, worker.unwrap(text)
        if self.think is worker.move:
            return table.bot_plays(answer)
        if self.think is worker.hint:
            return table.suggest(*answer)
        if self.think is worker.analysis:
            return replace(table, advice=table.advice._replace(analysis=answer))
        return replace(table, advice=table.advice._replace(slips=answer))


def question(app: App) -> Question | None:
    """Nothing moves while a dialog or the replay covers the game."""
    table = app.shown_table
    if table is None or app.dialog or app.stalled:
        return None
    advice, judged = table.advice, table.history.drawing.shows_values
    if table.mode is Mode.OVER:
        return Question(worker.review, table) if judged and advice.slips is None else None
    if app.replay:
        return None
    if table.mode is Mode.THINK:
        return Question(worker.move, table)
    if table.mode is Mode.TURN and advice.wanted:
        return Question(worker.hint, table)
    if table.mode is Mode.TURN and judged and app.analysing and advice.analysis is None:
        return Question(worker.analysis, table)
    return None
