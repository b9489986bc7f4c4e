"""Put the site together, in memory. The same sources always give the same bytes."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from html import escape
from string import Template

from grandtour.site import bytecode, scripts, single, sources, vendor
from grandtour.site.address import public_address
from grandtour.site.packages import integrity
from grandtour.ui import assets, screens

# What Python fetches as it starts. start.js downloads these itself, to count and check them,
# and the large ones in this order.
_DOWNLOADS = (
    "pyodide/pyodide.asm.wasm",
    vendor.STDLIB,
    "pyodide/pyodide-lock.json",
    "app.zip",
    "main.py",
)


def build(public_url: str = "", relays: Sequence[str] = ()) -> dict[str, bytes]:
    """Every file of the site, by its path. `relays` replace the well-known ones."""
    public_url = public_address(public_url)
    files = vendor.files() | assets.files() | sources.judges() | sources.web()
    files[vendor.STDLIB], files["app.zip"] = bytecode.compile_archives(
        files[vendor.STDLIB], sources.app() | vendor.pyscript_modules()
    )
    styles = [files.pop(name) for name in sorted(files) if name.startswith("styles/")]
    files["style.css"] = b"\n".join([assets.stylesheet().encode(), *styles])
    own = [name for name in files if name.startswith(single.SOURCES)]
    replacements = {name.removeprefix(single.SOURCES): files.pop(name) for name in own}
    site = seal(scripts.with_page_joined(files), screens.first_screen(), public_url, relays)
    # The one file stays out of the deployment, or every visitor would download the site twice.
    return {assets.ONE_FILE: single.one_file(site, replacements), **site}


def seal(
    parts: Mapping[str, bytes], first_screen: str, public_url: str, relays: Sequence[str] = ()
) -> dict[str, bytes]:
    """Fill in index.html and sw.js, which tie the files into one deployment by their hashes."""
    files = dict(sorted(parts.items()))
    hashes = {name: integrity(data) for name, data in files.items()}
    described = json.dumps([hashes, first_screen, public_url, relays])
    version = hashlib.sha256(described.encode()).hexdigest()[:16]

    modules = scripts.imported(files, "start.js", scripts.INTERPRETER)
    modules.remove("start.js")
    needed = {
        name: {"size": len(files[name]), "hash": hashes[name]}
        for name in (*_DOWNLOADS, *modules, "style.css")
    }
    page = Template(files.pop("index.html").decode()).substitute(
        version=version,
        public_url=escape(public_url),
        relays=escape(" ".join(relays)),
        deployment=json.dumps({"version": version, "files": needed}),
        first_screen=first_screen,
    )
    hashes["index.html"] = integrity(page.encode())
    del hashes["sw.js"]
    header = f'const VERSION = "{version}";\nconst FILES = {json.dumps(hashes, indent=2)};\n\n'
    worker = header.encode() + files.pop("sw.js")
    # These two come last, so that they are written after the files that they name.
    return {**files, "index.html": page.encode(), "sw.js": worker}
