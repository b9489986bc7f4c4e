"""The pinned packages that the site is made from, fetched once and checked on every use."""

import base64
import hashlib
import io
import sys
import tarfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from grandtour.site import cache, programs
from grandtour.site.errors import SiteError


def integrity(data: bytes, algorithm: str = "sha256") -> str:
    """A hash in the form that npm and browsers use."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, data).digest()).decode()}"


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Uncompressed and undated, so that the bytes are the same on every machine."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, even on Windows
            archive.writestr(entry, files[name])
    return buffer.getvalue()


@dataclass(frozen=True)
class Package:
    """One version of an npm package. `npm view NAME@VERSION dist.integrity` gives the hash."""

    name: str
    version: str
    sha512: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def file_name(self) -> str:
        return f"{self.name.removeprefix('@').replace('/', '-')}-{self.version}.tgz"

    def _fetch(self, folder: Path) -> None:
        here = ["--pack-destination=.", "--dry-run=false"]  # whatever npm is set to do
        programs.run(
            [*programs.npm(), "pack", str(self), *here], f"download {self} with npm", folder
        )

    def files(self) -> dict[str, bytes]:
        """The package's files, by their paths inside it."""
        with tarfile.open(fileobj=io.BytesIO(self.archive())) as archive:
            return {
                member.name.removeprefix("package/"): stream.read()
                for member in archive
                if member.isfile() and (stream := archive.extractfile(member))
            }

    def archive(self) -> bytes:
        kept = cache.folder() / self.file_name
        if kept.is_file() and integrity(data := kept.read_bytes(), "sha512") == self.sha512:
            return data
        with cache.workspace() as work:
            print(f"Downloading {self}", file=sys.stderr)
            self._fetch(work)
            data = (work / kept.name).read_bytes()
            if (found := integrity(data, "sha512")) != self.sha512:
                raise SiteError(
                    f"The download of {self} does not match its pinned hash, so it was not used.\n"
                    f"  expected {self.sha512}\n  received {found}"
                )
            (work / kept.name).replace(kept)
        return data


class Wheel(Package):
    """One version of a pure Python package, from the index that pip is set to use."""

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.version}-py3-none-any.whl"

    def _fetch(self, folder: Path) -> None:
        python = sys.executable if find_spec("pip") else programs.make_environment(folder / "env")
        wanted = ["--dest=.", "--no-deps", "--only-binary=:all:", f"{self.name}=={self.version}"]
        programs.run(
            [python, "-m", "pip", "download", *wanted], f"download {self} with pip", folder
        )

    def files(self) -> dict[str, bytes]:
        with zipfile.ZipFile(io.BytesIO(self.archive())) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "sha512-GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
MORPHDOM = Package(
    "morphdom",
    "2.7.8",
    "sha512-D/fR4xgGUyVRbdMGU6Nejea1RFzYxYtyurG4Fbv2Fi/daKlWKuXGLOdXtl+3eIwL110cI2hz1ZojGICjjFLgTg==",
)
FRAUNCES = Package(
    "@fontsource/fraunces",
    "5.3.0",
    "sha512-LEHTOBiZufQzAvnAe2rZ8ZknbDS28Q9kzwb0L+gZJEmjLGr8hhZ/5NuHXwDuHBWhVXYoiGGXmrb0H6Ko/RrHTg==",
)
NOSTR_TOOLS = Package(
    "nostr-tools",
    "2.26.1",
    "sha512-PMsQ80lMeLhb9t6GiCWG0YkwaOy0GiLZI7Ag1BalG0SqU9g/sqxwvBrnZZpnCEVK7WDcc6rVYV5GmPDeg+g8yA==",
)
SEGNO = Wheel(
    "segno",
    "1.6.6",
    "sha512-p8aZIrwkwkiFvzzdsx83MYvxN/sKuq2Fe+zLhw2fHTD+5+jKtWPq+dMY4WysPPxcrFBfSFlx/7qwtRNKvRKg7w==",
)
# These are not part of the site. Pyodide imports ws when it runs under Node.js.
ESBUILD = Package(
    "esbuild-wasm",
    "0.28.2",
    "sha512-GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
)
WS = Package(
    "ws",
    "8.23.4",
    "sha512-fCvBW950sCPQdxt9hnxMvBNfEuoVX+yoX47AfFV1lrNkH2UVa51ek9M44MbNYqJ8yL6akB3JNdzSYGjeDv3DMw==",
)
