"""Runs inputs, and holds each to the three promises: outcome, time and memory."""

import tracemalloc
from collections.abc import Iterable
from dataclasses import dataclass, field
from time import thread_time

from grandtour import GameError, Match
from tools.fuzz.case import Case
from tools.limits import Limits, OutOfTime, enforced


@dataclass
class Report:
    opened: int = 0
    refused: int = 0
    faults: list[str] = field(default_factory=list)
    seconds: float = 0
    """The processor time of the slowest input."""
    slowest: str = ""
    peak: int = 0
    """The most bytes held at once for one input, of those that were traced."""

    def __str__(self) -> str:
        return (
            f"{self.opened:,} opened, {self.refused:,} refused, {len(self.faults):,} faults; "
            f"peak {self.peak / 1e6:.1f} MB; "
            f"slowest {self.seconds * 1000:.0f} ms ({self.slowest[:100]})"
        )


def _attempt(case: Case) -> Match | None:
    try:
        return case.parse()
    except GameError as error:
        refusal = str(error)
    assert not case.harmless, f"it should have opened: {refusal}"
    assert refusal.isprintable(), "the refusal would upset a terminal"
    assert 0 < len(refusal) < 1000, "the refusal is empty, or too long to read"
    return None


def _peak(case: Case) -> int:
    tracemalloc.start()
    try:
        _attempt(case)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _try(case: Case, label: str, limits: Limits, report: Report) -> None:
    with enforced(limits):
        start = thread_time()  # While the timer is set, the process's clock moves only in ticks.
        opened = _attempt(case)
        seconds = thread_time() - start
    assert seconds <= limits.seconds, "it took too much processor time"
    if opened is not None:
        case.verify(opened)
    # Filling memory takes time, and tracing it is slow. So only slow inputs are run again, traced.
    if seconds > min(report.seconds, limits.seconds / 20):
        report.peak = max(report.peak, peak := _peak(case))
        assert peak <= limits.bytes, "it took too much memory"
    if seconds > report.seconds:
        report.seconds, report.slowest = seconds, label
    report.opened += opened is not None
    report.refused += opened is None


def run(cases: Iterable[tuple[int, Case]], limits: Limits, report: Report) -> None:
    """Add these numbered inputs to the report."""
    for number, case in cases:
        label = f"input {number}, of length {len(case.given):,}: {case.given[:300]!a}"
        try:
            _try(case, label, limits, report)
        except (Exception, OutOfTime) as error:
            report.faults.append(f"{error!a:.300} from {label}")
