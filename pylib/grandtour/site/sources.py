"""The project's own files that go into the site, from a checkout or an installed wheel."""

from pathlib import Path, PurePosixPath

from grandtour.bots.net import FOLDER
from grandtour.ui.assets import PUZZLES

PACKAGE = Path(__file__).resolve().parents[1]

# The page has no use for these: styles, pictures, weights and puzzles are files of the site.
_DESKTOP_ONLY = {"adapters", "arena", "site", "cli.py", "__main__.py", "py.typed"}
_NOT_FOR_PYTHON = {".bin", ".css", ".svg"}


def web() -> dict[str, bytes]:
    """The files of web/, which a wheel carries inside this package."""
    installed = PACKAGE / "site" / "web"
    return read_tree(installed if installed.is_dir() else PACKAGE.parents[1] / "web")


def judges() -> dict[str, bytes]:
    """The computer players' weights, which the worker fetches when it first needs them."""
    return {f"judges/{name}": data for name, data in read_tree(FOLDER).items()}


def app(package: Path = PACKAGE) -> dict[str, bytes]:
    """The modules and data that the page imports, by their paths in app.zip."""
    return {
        f"grandtour/{name}": data
        for name, data in read_tree(package).items()
        if name.partition("/")[0] not in _DESKTOP_ONLY
        and PurePosixPath(name).suffix not in _NOT_FOR_PYTHON
        and PurePosixPath(name).name != PUZZLES
    }


def read_tree(root: Path) -> dict[str, bytes]:
    """A folder's files in name order, without what Python, editors and file managers drop there."""
    paths = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    return {
        name: paths[name].read_bytes()
        for name in sorted(paths)
        if not any(
            part.startswith(".") or part.endswith("~") or part == "__pycache__"
            for part in name.split("/")
        )
    }
