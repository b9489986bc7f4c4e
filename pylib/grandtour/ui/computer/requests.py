"""What the page asks of the worker, and what it does with the answer."""

from binascii import crc32
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from grandtour.bots.player import movers_view
from grandtour.ui.computer import worker
from grandtour.ui.play import picking
from grandtour.ui.play.table import Table


class Question(NamedTuple):
    think: Callable[..., Any]
    table: Table

    @property
    def key(self) -> str:
        """Comes back with the answer, which is dropped if the question has changed since."""
        return f"{self.think.__name__} {crc32(self.table.history.link.encode())}"

    @property
    def seed(self) -> str:
        """Friends who open one link see one reply, unless that would let them work out a secret."""
        match = self.table.match
        luck = f" {self.table.dice.luck}" if match.rules.has_secrets else ""
        return f"{match.setup.id} {match.length}{luck}"

    def text(self) -> str:
        moments, match = self.table.history.moments, self.table.match
        arguments: tuple[Any, ...]
        if self.think is worker.review:
            stops = self.table.history.stops[:-1]
            arguments = ([(n, movers_view(moments[n]), moments[n + 1].step) for n in stops],)
        elif self.think is worker.move:
            arguments = movers_view(match), match.setup.level(match.to_move)
        else:
            arguments = (movers_view(match),)
        return worker.wrap((self.think, match.rules, self.seed, *arguments))

    def answered(self, text: str) -> Table:
        table, answer = self.table, worker.unwrap(text)
        if self.think is worker.move:
            return picking.computer_plays(table, answer)
        if self.think is worker.hint:
            return picking.suggest(table, *answer)
        if self.think is worker.analysis:
            return replace(table, advice=table.advice._replace(analysis=answer))
        return replace(table, advice=table.advice._replace(slips=answer))
