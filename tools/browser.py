"""The site, freshly built, in a Chromium that a script can drive."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, sync_playwright

from grandtour.site import bundle, server
from tools import chromium

REACH_PYTHON = """
let page;
Object.defineProperty(globalThis, "page", {
  get: () => page,
  set(value) {
    const { connect } = (page = value);
    page.connect = (dispatch, ...rest) => {
      const names = dispatch.__func__.__globals__;
      const evaluate = names.get("__builtins__").get("eval").copy();
      names.set("loop", dispatch.__self__);
      names.set("sys", evaluate("__import__('sys')", names));
      globalThis.evalInPython = (code) => evaluate(code, names);
      connect.call(page, dispatch, ...rest);
    };
  },
});
"""
"""A script to run before the page's own, for `in_python`. The page itself offers no way in."""


def in_python(page: Page, expression: str) -> Any:
    """A number, truth value or text, worked out among the names of browser/page.py, and `loop`."""
    return page.evaluate("code => evalInPython(code)", expression)


@contextmanager
def site_in_chromium(relays: Sequence[str] = ()) -> Iterator[tuple[Page, str]]:
    """A blank page of desktop size, and the site's address."""
    with server.listen(bundle.build(relays=relays), 0) as site, sync_playwright() as playwright:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium.find(), args=chromium.ALONE)
        try:
            yield browser.new_page(viewport={"width": 1280, "height": 800}), site.url
        finally:
            site.shutdown()
