"""The site, freshly built, in a Chromium that a script can drive."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

from grandtour.site import bundle, server
from tools import chromium


@contextmanager
def site_in_chromium() -> Iterator[tuple[Page, str]]:
    """A blank page of desktop size, and the site's address."""
    with server.listen(bundle.build(), 0) as site, sync_playwright() as playwright:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium.find(), args=chromium.ALONE)
        try:
            yield browser.new_page(viewport={"width": 1280, "height": 800}), site.url
        finally:
            site.shutdown()
