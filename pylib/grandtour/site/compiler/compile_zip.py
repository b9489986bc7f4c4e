"""Runs inside Pyodide: copy an archive, with bytecode in place of source.

The archive is app.zip if the job has one. Otherwise it is stdlib.zip, of which only the modules
that Pyodide starts with, and those that imports.txt leads to, are compiled. What their functions
import on demand is kept as source, and the rest is left out.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType

JOB = Path("/job")
UNCHECKED_HASH = b"\1\0\0\0"  # PEP 552: no timestamp, and no source needed

# Imported only by self-tests, command lines, help(), and work with archives and networks.
NEVER_CALLED = {
    *("argparse", "doctest", "getopt", "pdb", "pprint", "pydoc", "test", "unittest", "_pyrepl"),
    *("email", "http", "multiprocessing", "tarfile", "urllib", "py_compile", "_pydecimal"),
}


def bytecode(source: bytes, code: CodeType) -> bytes:
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Much quicker than `ast.walk`, which also visits every expression."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield child
            yield from statements(child)


def stripped(tree: ast.Module) -> ast.Module:
    """Nothing in the page reads a function's annotations or docstring."""
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            for argument in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs):
                argument.annotation = None
            if ast.get_docstring(node):
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def files_after_importing(names: Iterable[str]) -> set[str]:
    for name in names:
        with suppress(ImportError):  # an optional dependency, or not a module at all
            importlib.import_module(name)
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {path.partition(".zip/")[2] for path in paths}


def named_in(source: bytes, path: str) -> Iterator[str]:
    package = ".".join(path.split("/")[:-1])
    for node in statements(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def write(
    archive: zipfile.ZipFile, convert: Callable[[str, bytes], tuple[str, bytes] | None]
) -> None:
    with zipfile.ZipFile(JOB / "result", "w") as result:
        for name in sorted(archive.namelist()):
            if entry := convert(name, archive.read(name)):
                result.writestr(zipfile.ZipInfo(entry[0]), entry[1], zipfile.ZIP_DEFLATED, 9)


def app_entry(name: str, data: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    code = compile(stripped(ast.parse(data, name)), f"app.zip/{name}", "exec", dont_inherit=True)
    return name + "c", bytecode(data, code)


def trim_stdlib(archive: zipfile.ZipFile) -> None:
    compiled = files_after_importing((JOB / "imports.txt").read_text().split())
    sources = sorted(compiled & set(archive.namelist()))
    on_demand = {name for path in sources for name in named_in(archive.read(path), path)}
    kept = files_after_importing(
        sorted(name for name in on_demand if name.partition(".")[0] not in NEVER_CALLED)
    )
    # Pyodide tells its own frames in a traceback by this path.
    folder = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip/"

    def entry(name: str, data: bytes) -> tuple[str, bytes] | None:
        if name in compiled:
            code = compile(data, folder + name, "exec", dont_inherit=True, optimize=2)
            return name + "c", bytecode(data, code)
        return (name, data) if name in kept else None

    write(archive, entry)


if __name__ == "__main__":
    if (JOB / "app.zip").exists():
        write(zipfile.ZipFile(JOB / "app.zip"), app_entry)
    else:
        trim_stdlib(zipfile.ZipFile(JOB / "stdlib.zip"))
