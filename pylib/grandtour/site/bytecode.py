"""Compile Python ahead of time, since compiling is most of what a start would cost.

Bytecode belongs to one version of Python, so the compiler is Pyodide itself, under Node.js. It
also does the compressing, which makes the archives the same whatever Python runs the build.
"""

import ast
import hashlib
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from grandtour.site import cache, programs, sources, vendor
from grandtour.site.errors import SiteError
from grandtour.site.packages import PYODIDE, WS, zipped

_COMPILER = Path(__file__).with_name("compiler")
_ARCHIVES_KEPT = 24

# The page loads these, though no import statement of ours names them: PyScript needs some,
# and reading a data file from a zip needs the rest.
_ALSO_AT_START = {
    "base64",
    "encodings.cp437",
    "html",
    "importlib.readers",
    "importlib.resources._adapters",
    "pyodide.code",
    "pyodide.ffi.wrappers",
}
# Python finds a codec by its name, with no import statement. Files come in these.
_CODECS = "ascii cp1252 latin_1 utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le utf_8_sig"


def compile_archives(stdlib: bytes, app: Mapping[str, bytes]) -> tuple[bytes, bytes]:
    """Give python_stdlib.zip and app.zip as the site ships them.

    Of the standard library, only what the import statements of the page's code lead to is kept.
    """
    modules = imported_modules({**app, **vendor.qr_encoder()}) | _ALSO_AT_START
    modules |= {f"encodings.{codec}" for codec in _CODECS.split()}
    wanted = "\n".join(sorted(modules))
    stdlib = _compile({"stdlib.zip": stdlib, "imports.txt": wanted.encode()}, "standard library")
    return stdlib, _compile({"stdlib.zip": stdlib, "app.zip": zipped(app)}, "games")


def imported_modules(app: Mapping[str, bytes]) -> set[str]:
    """The outside modules that the app's import statements name."""
    found: set[str] = set()
    for name, source in app.items():
        if not name.endswith(".py"):
            continue
        try:
            tree = ast.parse(source, name)
        except SyntaxError as error:
            raise SiteError(f"{name}, line {error.lineno}: {error.msg}") from error
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                found.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                found.add(node.module)
                if node.module == "importlib":  # whose names are mostly submodules
                    found.update(f"importlib.{alias.name}" for alias in node.names)
    return {name for name in found if name.partition(".")[0] != "grandtour"}


def _compile(inputs: Mapping[str, bytes], what: str) -> bytes:
    """Run the compiler on these files, unless the cache has the result."""
    job = {**inputs, **sources.read_tree(_COMPILER)}
    key = hashlib.sha256(PYODIDE.sha512.encode() + zipped(job)).hexdigest()[:32]
    kept = cache.folder() / f"bytecode-{key}.bin"
    with suppress(OSError):
        stored = kept.read_bytes()
        checksum, result = stored[:32], stored[32:]
        if hashlib.sha256(result).digest() == checksum:
            with suppress(OSError):  # a read-only cache is still of use
                kept.touch()
            return result

    for package in (PYODIDE, WS):
        job |= {f"node_modules/{package.name}/{n}": data for n, data in package.files().items()}
    node = programs.node()
    print(f"Compiling the {what}", file=sys.stderr)
    with cache.workspace() as work:
        for name, data in job.items():
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            (work / name).write_bytes(data)
        programs.run([*node, "run.mjs"], f"compile the {what}", cwd=work)
        result = (work / "result.zip").read_bytes()
        (work / kept.name).write_bytes(hashlib.sha256(result).digest() + result)
        (work / kept.name).replace(kept)
    _forget_old_archives()
    return result


def _forget_old_archives() -> None:
    with suppress(OSError):  # another build may be doing the same
        archives = sorted(cache.folder().glob("bytecode-*.bin"), key=lambda p: p.stat().st_mtime)
        for path in archives[:-_ARCHIVES_KEPT]:
            path.unlink()
