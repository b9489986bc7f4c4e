"""Runs inside Pyodide: copy an archive, with bytecode in place of source.

The archive is app.zip if the job has one. Otherwise it is stdlib.zip, where only the modules
that Pyodide starts with, and those that imports.txt leads to, are compiled.
"""

import importlib.util
import marshal
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

JOB = Path("/job")
UNCHECKED_HASH = b"\1\0\0\0"  # PEP 552: no timestamp, and no source needed


def bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def start_up_files() -> set[str]:
    for name in (JOB / "imports.txt").read_text().split():
        with suppress(ImportError):  # an optional dependency, or not a module at all
            importlib.import_module(name)
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {path.partition(".zip/")[2] for path in paths}


def copy(path: Path, prefix: str, only: set[str] | None = None) -> None:
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(JOB / "result.zip", "w") as result:
        for name in sorted(source.namelist()):
            data = source.read(name)
            if name.endswith(".py") and (only is None or name in only):
                name, data = name + "c", bytecode(data, prefix + name)
            result.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    if (JOB / "app.zip").exists():
        copy(JOB / "app.zip", "app.zip/")
    else:
        # Pyodide tells its own frames in a traceback by this path.
        stdlib = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip/"
        copy(JOB / "stdlib.zip", stdlib, start_up_files())
