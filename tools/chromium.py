"""Find a Chromium for the end-to-end tests, or install one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from grandtour.site import SiteError

SETTING = "GRANDTOUR_CHROMIUM"
# No name resolves, so a foreign request is reported without ever leaving the machine.
ALONE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]
# Each test starts Python afresh. Optimising its WebAssembly, and drawing a toolbar that nobody
# sees, would more than double the work of that. The benchmarks use neither of these.
QUICK_TO_START = [
    "--js-flags=--liftoff-only",
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "PreloadTopChromeWebUI,PaintHolding,DestroyProfileOnBrowserClose,Translate,MediaRouter",
]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_LAUNCH = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch(channel="chromium").close()
"""


def find() -> str | None:
    """The browser that the setting names, or else one on PATH."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise SiteError(f"{SETTING} is {chosen!r}, which is not a program.")
    return next(filter(None, map(shutil.which, _NAMES)), None)


def provide(python: Path) -> None:
    """See to it that `find` gives a browser, or that this Python's Playwright has its own."""
    if find() or _playwright_has_one(python):
        return
    print("No Chromium found: trying Playwright's download", flush=True)
    download = subprocess.run([python, "-m", "playwright", "install", "--no-shell", "chromium"])
    if download.returncode == 0 and _playwright_has_one(python):
        return
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing Debian's chromium package", flush=True)
        env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for words in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
            subprocess.run(["apt-get", "-qq", *words], env=env)
    if not find():
        raise SiteError(
            "The end-to-end tests need Chromium or Chrome. Install one (on Debian: sudo apt-get "
            f"install chromium), and put it on PATH or name it in {SETTING}."
        )


def _playwright_has_one(python: Path) -> bool:
    # A download can succeed and still not run, for want of system libraries.
    return subprocess.run([python, "-c", _LAUNCH], capture_output=True).returncode == 0
