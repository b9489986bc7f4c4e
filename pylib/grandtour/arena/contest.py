"""The games of a contest between bots."""

import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import active_children, parent_process
from signal import SIG_IGN, SIGINT, signal
from threading import Thread
from time import process_time
from typing import NamedTuple

from grandtour.bots.player import decide, movers_view
from grandtour.bots.strategy import Effort
from grandtour.core.limits import MAX_STEPS
from grandtour.core.match import Match, generator
from grandtour.core.rules import AnyRules
from grandtour.games import strategy_of


class Entrant(NamedTuple):
    level: str
    weights: Mapping[str, float] | None = None


class Result(NamedTuple):
    """Its lists go by entrant, not by seat."""

    number: int
    link: str
    seats: list[int]
    wins: list[float]
    """A win shared by two is half a win each."""
    scores: list[int | None]
    turns: list[int]
    seconds: list[float]
    longest: list[float]
    """The processor time of the slowest turn."""


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, which then ends its workers; and end if it is killed."""
    signal(SIGINT, SIG_IGN)

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=wait, daemon=True).start()


class Contest(NamedTuple):
    rules: AnyRules
    entrants: Sequence[Entrant]
    seed: int = 0
    work: float = 1

    def play(self, number: int) -> Result:
        """One game, which depends on the seed and its number alone. Seats rotate with that."""
        rules, players = self.rules, self.rules.players
        seats = [(entrant + number) % players for entrant in range(players)]
        rng = generator(self.seed, f"game {number}")
        strategies = [strategy_of(rules.about.name)(rules, each.weights) for each in self.entrants]
        names = [f"{self.entrants[seats.index(seat)].level} {seat + 1}" for seat in range(players)]
        match = Match.begin(rules, names, rng.getrandbits(32))
        turns: list[list[float]] = [[] for _ in seats]
        previous = None
        while match.to_move is not None and match.length < MAX_STEPS:
            mover, view = seats.index(match.to_move), movers_view(match)
            move = rules.forced(view)
            if move is None:
                if mover != previous:
                    turns[mover].append(0)
                start, level, previous = process_time(), self.entrants[mover].level, mover
                move = decide(strategies[mover], level, view, rng, Effort(self.work))
                turns[mover][-1] += process_time() - start
            match = match.take(move).draw_chance()
        winners, scores = match.winners, match.scores
        return Result(
            number,
            match.link(),
            seats,
            [1 / len(winners) if seat in winners else 0 for seat in seats],
            [scores[seat] for seat in seats],
            [len(times) for times in turns],
            [round(sum(times), 4) for times in turns],
            [round(max(times, default=0), 4) for times in turns],
        )

    def play_all(self, numbers: Sequence[int], jobs: int) -> Iterator[Result]:
        """In the order in which they finish."""
        if min(jobs, len(numbers)) <= 1:
            yield from map(self.play, numbers)
            return
        strangers = set(active_children())
        pool = ProcessPoolExecutor(min(jobs, len(numbers)), initializer=_follow_parent)
        try:
            for game in as_completed([pool.submit(self.play, number) for number in numbers]):
                yield game.result()
        except BrokenProcessPool:
            raise ChildProcessError("A worker was killed, perhaps for lack of memory.") from None
        finally:
            for worker in set(active_children()) - strangers:
                worker.terminate()  # The pool would let it finish its game.
            pool.shutdown()
