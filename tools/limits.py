"""Stops code that takes too much processor time or memory."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

if sys.platform == "linux":
    import resource


class Limits(NamedTuple):
    seconds: float = 1.0
    bytes: int = 100_000_000


class OutOfTime(BaseException):
    """No `Exception`, so that the code cannot catch it."""


def _interrupt(*_: object) -> None:
    raise OutOfTime("it was stopped at the limit on processor time")


@contextmanager
def enforced(limits: Limits) -> Iterator[None]:
    """Raise OutOfTime or MemoryError at the limits. Only Linux can; elsewhere this does nothing."""
    if sys.platform == "linux":
        usual, most = resource.getrlimit(resource.RLIMIT_AS)
        held = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
        cap = held + limits.bytes
        handler = signal.signal(signal.SIGPROF, _interrupt)
        resource.setrlimit(resource.RLIMIT_AS, (cap if usual < 0 else min(cap, usual), most))
        try:
            signal.setitimer(signal.ITIMER_PROF, limits.seconds)
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_AS, (usual, most))
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.signal(signal.SIGPROF, handler)
    else:
        yield


def most_resident() -> int | None:
    """The most bytes that the whole process has held, where that is known."""
    if sys.platform == "linux":
        return 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    else:  # noqa: RET505  (mypy understands only this form)
        return None
