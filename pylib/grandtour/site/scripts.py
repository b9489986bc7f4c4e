"""Which of the site's scripts import which, so that no list of them is kept by hand."""

import posixpath
import re
from collections.abc import Mapping

from grandtour.site import node_jobs
from grandtour.site.packages import ESBUILD

INTERPRETER = "boot/interpreter.js"
"""PyScript imports this one, by the name that index.html gives it."""

_PAGE = "page.js"
_IMPORT = re.compile(rb'(\b(?:from|import)\s*\(?)"((?:\.\.?/|grandtour:)[\w./-]+\.js)"')


def _target(importer: str, written: bytes) -> str:
    if written.startswith(b"grandtour:"):
        return written.decode().removeprefix("grandtour:")
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), written.decode()))


def imported(files: Mapping[str, bytes], *entries: str) -> list[str]:
    """These scripts and all that they lead to, each after those that it imports."""
    seen: set[str] = set()
    order: list[str] = []

    def visit(path: str) -> None:
        if path in files and path not in seen:
            seen.add(path)
            for _, written in _IMPORT.findall(files[path]):
                visit(_target(path, written))
            order.append(path)

    for entry in entries:
        visit(entry)
    return order


def with_page_joined(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Put into page.js the modules that only it needs. Each file adds 2 ms to a repeat visit."""
    workers = (path for path in files if path.endswith("worker.js"))
    without_page = {path: data for path, data in files.items() if path != _PAGE}
    shared = imported(without_page, "start.js", INTERPRETER, *workers)
    own = {path: files[path] for path in imported(files, _PAGE) if path not in shared}
    command = [f"node_modules/{ESBUILD.name}/bin/esbuild", _PAGE, "--bundle", "--format=esm"]
    command += [f"--outfile={node_jobs.RESULT}", *(f"--external:./{path}" for path in shared)]
    # Without these, it would obey the settings of any project above the cache.
    settings = dict.fromkeys(("package.json", "tsconfig.json"), b"{}")
    joined = node_jobs.run("join the scripts", command, own | settings, ESBUILD)
    return {path: data for path, data in files.items() if path not in own} | {_PAGE: joined}


def with_mapped_imports(path: str, files: Mapping[str, bytes]) -> bytes:
    """A blob has no folder, so its imports go by names that an import map turns into blobs."""

    def named(found: re.Match[bytes]) -> bytes:
        other = _target(path, found[2])
        return found[1] + f'"grandtour:{other}"'.encode() if other in files else found[0]

    return _IMPORT.sub(named, files[path])
