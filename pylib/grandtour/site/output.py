"""Write the site into a folder, touching no file that an earlier build did not put there."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from grandtour.site.errors import SiteError

LISTING = "grandtour-files.txt"


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """Write the files, and remove those that only the previous build had."""
    try:
        ours = _listed(folder)
        for name, data in files.items():
            path = folder / name
            if name not in ours and path.exists() and path.read_bytes() != data:
                raise SiteError(
                    f"{path} was not written by a build of Grand Tour, and would be overwritten. "
                    "Move it away, or choose another folder with --out."
                )
        folder.mkdir(parents=True, exist_ok=True)
        _list(folder, ours | files.keys())  # so that an interrupted build can be run again
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for name in ours - files.keys():
            _remove(folder, name)
        _list(folder, files)
    except OSError as error:
        raise SiteError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error


def _listed(folder: Path) -> set[str]:
    listing = folder / LISTING
    if not listing.is_file():
        return set()
    names = listing.read_text("utf-8", "replace").splitlines()
    return {name for name in names if folder.resolve() in (folder / name).resolve().parents}


def _list(folder: Path, names: Iterable[str]) -> None:
    (folder / LISTING).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):  # a folder that still holds something stays
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
