"""What the page asks of the worker, and what it does with the answer."""

from binascii import crc32
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from grandtour.bots.player import movers_view
from grandtour.ui.computer import worker
from grandtour.ui.play import picking
from grandtour.ui.play.table import Table


class Question(NamedTuple):
    think: Callable[..., Any]
    table: Table
    arguments: Sequence[Any] = ()
    """In place of the mover's view."""
    part: int = 0
    """Tells apart questions about one position."""

    @property
    def key(self) -> str:
        """Comes back with the answer, which is dropped if the question has changed since."""
        return f"{self.think.__name__} {crc32(self.table.history.link.encode())} {self.part}"

    @property
    def seed(self) -> str:
        """Friends who open one link see one reply, unless that would let them work out a secret."""
        match = self.table.match
        luck = f" {self.table.dice.luck}" if match.rules.has_secrets else ""
        return f"{match.setup.id} {match.length}{luck}"

    def text(self) -> str:
        match = self.table.match
        arguments = self.arguments or [movers_view(match)]
        if self.think is worker.move:
            arguments = [*arguments, match.setup.level(match.to_move)]
        return worker.wrap((self.think, match.rules, self.seed, *arguments))

    def answered(self, text: str) -> Table:
        table, answer = self.table, worker.unwrap(text)
        if self.think is worker.move:
            return picking.computer_plays(table, answer)
        table = table.with_help()
        if self.think is worker.hint:
            return picking.suggest(table, *answer)
        return replace(table, advice=table.advice._replace(analysis=answer))
