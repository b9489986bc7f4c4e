"""The folder that keeps downloads and bytecode from one build to the next."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grandtour.site.errors import SiteError


def folder() -> Path:
    """GRANDTOUR_CACHE, or else the place where this system keeps a user's caches."""
    if chosen := os.environ.get("GRANDTOUR_CACHE"):
        return Path(chosen).expanduser().resolve()
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        base = "~/Library/Caches"
    else:
        base = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return Path(base).expanduser().resolve() / "grandtour"


@contextmanager
def workspace() -> Iterator[Path]:
    """A temporary folder inside the cache.

    Results are made here and then renamed into place, so that neither an interrupted build nor
    two builds at once can leave half a file.
    """
    root = folder()
    try:
        root.mkdir(parents=True, exist_ok=True)
        temporary = tempfile.TemporaryDirectory(prefix="work-", dir=root)
    except OSError as error:
        raise SiteError(
            f"Cannot write to the cache folder {root}: {error.strerror}. "
            "Set GRANDTOUR_CACHE to another folder."
        ) from error
    with temporary as name:
        yield Path(name)
