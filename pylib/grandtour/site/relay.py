"""Runs a relay beside the site, and installs it first if need be."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from grandtour.site import cache, programs
from grandtour.site.errors import SiteError

NOSTR_SDK = "0.45.1"


def _python() -> Path:
    if find_spec("nostr_sdk"):
        return Path(sys.executable)
    home = cache.folder() / f"relay-{NOSTR_SDK}-python{sys.version_info[0]}.{sys.version_info[1]}"
    if not (home / "installed").exists():
        print("Installing the relay, which needs the internet this once", file=sys.stderr)
        pip: list[str | Path] = [programs.make_environment(home), "-m", "pip", "install"]
        programs.run([*pip, "--only-binary=:all:", f"nostr-sdk=={NOSTR_SDK}"], "install the relay")
        (home / "installed").touch()
    return programs.python_in(home)


@contextmanager
def running(host: str, port: int, folder: Path | None = None) -> Iterator[str]:
    """Gives its address. It keeps its rooms in `folder`, or else in the cache."""
    folder = folder or cache.folder() / "rooms"
    folder.mkdir(parents=True, exist_ok=True)
    script = Path(__file__).with_name("relay_server.py")
    pipe = subprocess.PIPE
    with subprocess.Popen(
        # -P, or this folder's modules would hide the standard ones.
        [_python(), "-P", script, host, str(port), folder],
        stdin=pipe,
        stdout=pipe,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        assert process.stdout
        if (first := process.stdout.readline()) != "ready\n":
            cause = (first + process.communicate()[0]).strip().splitlines()[-1:]
            raise SiteError(f"The relay could not start on port {port}: {''.join(cause)}")
        try:
            yield f"ws://{host}:{port}"
        finally:
            process.kill()
