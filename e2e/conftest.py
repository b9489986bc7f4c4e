"""The built site, a host for it, and browsers that fail a test on any error or foreign request."""

import os
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from e2e.helpers import DESKTOP, PATIENCE, wait_until_loaded
from e2e.host import Host
from e2e.relay import Relay
from grandtour.site import bundle, output
from tools import chromium

expect.set_options(timeout=PATIENCE / 4)

# Saving the site and making its snapshot would double the work of a visit.
NEVER_INSTALL = "(navigator.serviceWorker ?? {}).register = () => new Promise(() => {})"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    found = chromium.find()
    browser = {"executable_path": found} if found else {"channel": "chromium"}
    return browser | {"args": chromium.ALONE + chromium.QUICK_TO_START} | browser_type_launch_args


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site, which all of a run's workers share. Do not change it."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    if not shared.exists():
        # Builds are identical, so of workers that race here any one may win.
        mine = tmp_path_factory.mktemp("build")
        output.write(bundle.build(), mine)
        with suppress(OSError):
            mine.rename(shared)
    assert shared.is_dir()
    return shared


@pytest.fixture
def host(site):
    """A static host of this test's own."""
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def relay(tmp_path):
    """A real relay of this test's own."""
    relay = Relay(tmp_path / "relay")
    yield relay
    relay.stop()


@pytest.fixture
def visit(new_context, host, request):
    """Open the site in a fresh browser profile, and give the page once loading has ended.

    `fragment` is a link, with or without its "#"; `url` replaces the host's address. With
    `wait=False` the page is given as soon as it has begun to arrive. `allow_errors=True` lets it
    log errors, though never make a foreign request. `init_script` runs before the page's own
    scripts, and other keywords go to Playwright's `new_context`. Only in a test marked `installs`
    does the page get its service worker.
    """
    problems, installs = [], request.node.get_closest_marker("installs")

    def on_request(request):
        if not request.url.startswith((f"{host.origin}/", "data:", "blob:", "file:")):
            problems.append(f"foreign request: {request.url}")

    def on_console(message):
        # A relay that a test has stopped.
        if message.type == "error" and "WebSocket connection to 'ws://127" not in message.text:
            problems.append(f"console error: {message.text} ({message.location['url']})")

    def visit(fragment="", *, url=None, wait=True, allow_errors=False, init_script="", **options):
        defaults = {"viewport": DESKTOP, "permissions": ["clipboard-read", "clipboard-write"]}
        context = new_context(**defaults | options)
        context.on("request", on_request)
        if not allow_errors:
            context.on("console", on_console)
            context.on("weberror", lambda error: problems.append(f"page error: {error.error}"))
        if not installs:
            context.add_init_script(NEVER_INSTALL)
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        ending = f"#{fragment.removeprefix('#')}" if fragment else ""
        page.goto((url or host.url) + ending, wait_until="commit")
        if wait:
            wait_until_loaded(page)
        return page

    yield visit
    assert not problems, "\n".join(problems)
