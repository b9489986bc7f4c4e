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

# Most tests start Python as a repeat visit does, in half the time, but fetch the snapshot for it.
SNAPSHOT = "python.snapshot"
FROM_SNAPSHOT = f"""if (globalThis.caches) caches.match = async (url) =>
  url.endsWith("/{SNAPSHOT}") ? fetch(url) : undefined"""
MAKE_SNAPSHOT = """async () => {
  const { keepSnapshot } = await import("./boot/snapshot.js");
  await keepSnapshot();
  page.download("snapshot", await (await caches.match("python.snapshot")).blob());
}"""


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


@pytest.fixture(scope="session")
def snapshot(site, browser):
    host = Host(site)
    with browser.new_context() as context:
        context.add_init_script(NEVER_INSTALL)
        page = context.new_page()
        page.goto(host.url)
        wait_until_loaded(page)
        with page.expect_download(timeout=PATIENCE) as download:
            page.evaluate(MAKE_SNAPSHOT)
        made = download.value.path().read_bytes()
    host.stop()
    return made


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
    does the page get its service worker, and only then, or with `first_visit`, does Python start
    from nothing.
    """
    agreed = []
    problems, installs = [], request.node.get_closest_marker("installs")
    repeat = not (installs or request.node.get_closest_marker("first_visit"))
    if repeat:
        host.overrides[SNAPSHOT] = request.getfixturevalue("snapshot")

    def on_request(request):
        if not request.url.startswith((f"{host.origin}/", "data:", "blob:", "file:", *agreed)):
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
        if repeat:
            context.add_init_script(FROM_SNAPSHOT)
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        ending = f"#{fragment.removeprefix('#')}" if fragment else ""
        page.goto((url or host.url) + ending, wait_until="commit")
        if wait:
            wait_until_loaded(page)
        return page

    visit.agreed = agreed  # the beginnings of other addresses that the player has agreed to
    yield visit
    assert not problems, "\n".join(problems)
