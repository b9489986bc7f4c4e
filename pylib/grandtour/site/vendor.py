"""The site's third-party files, and the notices that go with them."""

import json
import re

from grandtour.site.packages import (
    FRAUNCES,
    MORPHDOM,
    NOSTR_TOOLS,
    PYODIDE,
    PYSCRIPT,
    SEGNO,
    zipped,
)

STDLIB = "pyodide/python_stdlib.zip"

# PyScript fetches all of its plugins on every start, even those that are switched off.
_PYSCRIPT_FILES = re.compile(
    r"dist/(core|(core|deprecations-manager|donkey|error|py-editor|py-game|py-terminal)-[\w-]+)\.js"
)
_PYSCRIPT_MODULES = re.compile(r"src/stdlib/(pyscript/(?!fs|media|web\.)\w+\.py)")

_SEGNO_LICENCE = f"segno-{SEGNO.version}.dist-info/licenses/LICENSE"

_PREFACE = """\
Grand Tour is free software under the MIT licence. This site also holds the works below,
each under a licence of its own.
"""

# Pyodide's package has no licence file to pass on.
_PYODIDE_NOTICE = f"""\
By the Pyodide contributors and Mozilla, under the Mozilla Public License 2.0.
  Licence: https://mozilla.org/MPL/2.0/
  Source:  https://github.com/pyodide/pyodide/tree/{PYODIDE.version}

It contains Python and its standard library, copyright (c) 2001 Python Software Foundation,
all rights reserved, under the PSF License Version 2. Here some modules are compiled to
bytecode and some are left out; none is otherwise changed. That licence, and those of the
software that Python incorporates:
  https://docs.python.org/3/license.html

It also contains the Emscripten runtime, by the Emscripten authors, under the MIT licence:
  https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


# Nor has the bundle of nostr-tools those of what it contains.
_NOBLE_NOTICE = """
It contains noble-ciphers, noble-curves, noble-hashes and scure-base, copyright (c) Paul Miller
(noble-ciphers also Thomas Pornin), under the MIT licence, whose text is that of morphdom's above.
"""


def qr_encoder() -> dict[str, bytes]:
    """Segno without its writers, which would need a large part of the standard library."""
    segno = SEGNO.files()
    return {"segno/__init__.py": b""} | {
        n: segno[n] for n in ("segno/encoder.py", "segno/consts.py")
    }


def pyscript_modules() -> dict[str, bytes]:
    """PyScript's Python package, for app.zip, without the parts that are imported on demand."""
    found = ((_PYSCRIPT_MODULES.fullmatch(name), data) for name, data in PYSCRIPT.files().items())
    return {name[1]: data for name, data in found if name}


def _without_packages(lock: bytes) -> bytes:
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()


def files() -> dict[str, bytes]:
    """Every third-party file of the site, by its path there."""
    pyodide, pyscript = PYODIDE.files(), PYSCRIPT.files()
    morphdom, fraunces, nostr = MORPHDOM.files(), FRAUNCES.files(), NOSTR_TOOLS.files()
    notices = {
        f"Pyodide {PYODIDE.version}": _PYODIDE_NOTICE,
        f"PyScript {PYSCRIPT.version}": pyscript["LICENSE"].decode(),
        f"morphdom {MORPHDOM.version}": morphdom["LICENSE"].decode(),
        f"Fraunces (Fontsource {FRAUNCES.version})": fraunces["LICENSE"].decode(),
        f"nostr-tools {NOSTR_TOOLS.version}": nostr["LICENSE"].decode() + _NOBLE_NOTICE,
        f"Segno {SEGNO.version}": SEGNO.files()[_SEGNO_LICENCE].decode(),
    }
    sections = [f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in notices.items()]
    return {
        # Renamed, since many hosts do not know that .mjs is JavaScript.
        "pyodide/pyodide.js": pyodide["pyodide.mjs"],
        "pyodide/pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide/pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "pyodide/pyodide-lock.json": _without_packages(pyodide["pyodide-lock.json"]),
        STDLIB: pyodide["python_stdlib.zip"],
        **{
            name.replace("dist/", "pyscript/"): data
            for name, data in pyscript.items()
            if _PYSCRIPT_FILES.fullmatch(name)
        },
        "morphdom.js": morphdom["dist/morphdom-esm.js"],
        "rooms/nostr-tools.js": nostr["lib/nostr.bundle.js"] + b"export default NostrTools;\n",
        "segno.zip": zipped(qr_encoder()),
        "fonts/fraunces.woff2": fraunces["files/fraunces-latin-600-normal.woff2"],
        "licences.txt": "\n\n".join([_PREFACE, *sections]).encode(),
    }
