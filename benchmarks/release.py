"""A release's computer players, installed from git and run as they were, in a process apart."""

import os
import subprocess
import sys
import tarfile
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from grandtour import Match

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "2e8c260"

# A question is a level, a seed, a link or nothing, and the steps since the last question.
_ANSWERING = """
import sys, grandtour
for line in sys.stdin:
    level, seed, link, *steps = line.rstrip("\\n").split("\\t")
    match = grandtour.load(link) if link else match
    for step in steps:
        match = match.take(match.rules.parse(step.lower()))
    print(grandtour.bot(level, int(seed)).choose(match), flush=True)
"""

# A question is a level, a link, a move and seeds. Each playout begins with a guess at the secrets.
_PLAYING_OUT = """
import sys, grandtour
from random import Random
from grandtour.bots.player import decide
from grandtour.games import strategy_of
for line in sys.stdin:
    level, link, move, *seeds = line.rstrip("\\n").split("\\t")
    match, results = grandtour.load(link), []
    rules, seat, strategy = match.rules, match.to_move, strategy_of(match.game)(match.rules)
    move = rules.check(match.state, rules.parse(move.lower()))
    for seed in seeds:
        luck, whim = Random(seed), Random(seed + " players")
        state = rules.sample(rules.view(match.state, seat), luck)
        state = rules.apply_unchecked(state, move)
        while (actor := rules.actor(state)) is not None:
            if actor < 0:
                odds = rules.odds(state)
                (step,) = luck.choices([*odds], [*odds.values()])
            else:
                step = decide(strategy, level, rules.view(state, actor), whim, None)
            state = rules.apply_unchecked(state, step)
        winners = rules.winners(state)
        results.append(1 / len(winners) if seat in winners else 0)
    print(*results, flush=True)
"""


def install() -> Path:
    folder = ROOT / ".cache" / f"release-{RELEASE}"
    if not folder.exists():
        command = ["git", "archive", f"{RELEASE}:pylib"]
        archive = subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    return folder


@cache
def _process(script: str) -> subprocess.Popen[str]:
    """It ends when its input does."""
    folder = install()
    return subprocess.Popen(
        [sys.executable, "-c", script],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _ask(script: str, *words: object) -> str:
    process = _process(script)
    print(*words, sep="\t", file=process.stdin, flush=True)
    return process.stdout.readline().strip()


class Released:
    """Follows one match."""

    def __init__(self, level: str, seed: int) -> None:
        self._level, self._seed = level, seed
        self._known: int | None = None

    def choose(self, match: Match) -> str:
        if self._known is None:
            news = [match.link()]
        else:
            news = ["", *map(match.rules.write, list(match.steps())[self._known :])]
        self._known = match.length
        return _ask(_ANSWERING, self._level, self._seed, *news)


def played_out(level: str, match: Match, move: str, seeds: Iterable[int]) -> list[float]:
    """The mover's share of the win after the move, with that level in every seat."""
    return [*map(float, _ask(_PLAYING_OUT, level, match.link(), move, *seeds).split())]
