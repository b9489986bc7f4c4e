"""The pinned npm packages that the site is made from, fetched once and checked on every use."""

import base64
import hashlib
import io
import sys
import tarfile
from dataclasses import dataclass

from grandtour.site import cache, programs
from grandtour.site.errors import SiteError


def integrity(data: bytes, algorithm: str = "sha256") -> str:
    """A hash in the form that npm and browsers use."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, data).digest()).decode()}"


@dataclass(frozen=True)
class Package:
    """One version of an npm package. `npm view NAME@VERSION dist.integrity` gives the hash."""

    name: str
    version: str
    sha512: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def files(self) -> dict[str, bytes]:
        """The package's files, by their paths inside it."""
        with tarfile.open(fileobj=io.BytesIO(self._tarball())) as archive:
            return {
                member.name.removeprefix("package/"): stream.read()
                for member in archive
                if member.isfile() and (stream := archive.extractfile(member))
            }

    def _tarball(self) -> bytes:
        stem = self.name.removeprefix("@").replace("/", "-")
        kept = cache.folder() / f"{stem}-{self.version}.tgz"
        if kept.is_file() and integrity(data := kept.read_bytes(), "sha512") == self.sha512:
            return data
        with cache.workspace() as work:
            npm = programs.npm()
            print(f"Downloading {self}", file=sys.stderr)
            programs.run([*npm, "pack", str(self)], f"download {self} with npm", cwd=work)
            data = (work / kept.name).read_bytes()
            if (found := integrity(data, "sha512")) != self.sha512:
                raise SiteError(
                    f"The download of {self} does not match its pinned hash, so it was not used.\n"
                    f"  expected {self.sha512}\n  received {found}"
                )
            (work / kept.name).replace(kept)
        return data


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
# Not part of the site: Pyodide imports it when it runs under Node.js.
WS = Package(
    "ws",
    "8.23.4",
    "sha512-fCvBW950sCPQdxt9hnxMvBNfEuoVX+yoX47AfFV1lrNkH2UVa51ek9M44MbNYqJ8yL6akB3JNdzSYGjeDv3DMw==",
)
