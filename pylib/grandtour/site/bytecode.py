"""Compile Python ahead of time, since compiling is most of what a start would cost.

Bytecode belongs to one version of Python, so the compiler is Pyodide itself, under Node.js. It
also does the compressing, which makes the archives the same whatever Python runs the build.
"""

import ast
from collections.abc import Mapping
from pathlib import Path

from grandtour.site import node_jobs, sources, vendor
from grandtour.site.errors import SiteError
from grandtour.site.packages import PYODIDE, WS, zipped

_COMPILER = Path(__file__).with_name("compiler")

# The page loads these, though no import statement names them: starting PyScript needs some,
# and reading a data file from a zip needs the rest.
_ALSO_AT_START = {
    "encodings.cp437",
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
    job = {**inputs, **sources.read_tree(_COMPILER)}
    return node_jobs.run(f"compile the {what}", ["run.mjs"], job, PYODIDE, WS)
