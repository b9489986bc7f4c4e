"""Runs a build step under Node.js, unless the cache has its result."""

import hashlib
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

from grandtour.site import cache, programs
from grandtour.site.packages import Package, zipped

RESULT = "result"
"""The file that a job must write."""

_RESULTS_KEPT = 36


def run(
    purpose: str, arguments: Sequence[str], files: Mapping[str, bytes], *packages: Package
) -> bytes:
    """Node.js gets the arguments, in a folder that holds the files and the packages."""
    described = " ".join([*arguments, *(package.sha512 for package in packages)])
    key = hashlib.sha256(described.encode() + zipped(files)).hexdigest()[:32]
    kept = cache.folder() / f"result-{key}.bin"
    with suppress(OSError):
        stored = kept.read_bytes()
        checksum, result = stored[:32], stored[32:]
        if hashlib.sha256(result).digest() == checksum:
            with suppress(OSError):  # a read-only cache is still of use
                kept.touch()
            return result

    job = dict(files)
    for package in packages:
        job |= {f"node_modules/{package.name}/{n}": data for n, data in package.files().items()}
    node = programs.node()
    print(f"Running Node.js to {purpose}", file=sys.stderr)
    with cache.workspace() as work:
        for name, data in job.items():
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            (work / name).write_bytes(data)
        programs.run([*node, *arguments], purpose, cwd=work)
        result = (work / RESULT).read_bytes()
        (work / kept.name).write_bytes(hashlib.sha256(result).digest() + result)
        (work / kept.name).replace(kept)
    _forget_old_results()
    return result


def _forget_old_results() -> None:
    with suppress(OSError):  # another build may be doing the same
        results = sorted(cache.folder().glob("*.bin"), key=lambda p: p.stat().st_mtime)
        for path in results[:-_RESULTS_KEPT]:
            path.unlink()
