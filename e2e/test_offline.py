"""Working with the server gone, and giving way to a new deployment."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

import grandtour
from e2e.conftest import NEVER_INSTALL
from e2e.helpers import (
    PATIENCE,
    against,
    click_pick,
    match_in,
    pick,
    pictures_show,
    state,
    wait_for_state,
    wait_until_loaded,
)
from e2e.host import Handler
from grandtour.games import GAMES
from grandtour.site import bundle, output, sources
from tools.browser import REACH_PYTHON, in_python

SNAPSHOT = "python.snapshot"
MIB = 2**20
TRUST = Path(__file__).parents[1] / "docs" / "trust.md"

pytestmark = pytest.mark.installs


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A later deployment, which differs in its page, its scripts and its Python."""
    web = sources.web()
    web["page.js"] += b"\nglobalThis.newScript = true;\n"
    web["boot/interpreter.js"] += b"\nglobalThis.newWorker = true;\n"
    web["main.py"] += b"\nimport js; js.newPython = True\n"
    folder = tmp_path_factory.mktemp("next")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "web", lambda: web)
        output.write(bundle.build(), folder)
    return folder


def release(page):
    """Which deployment the page is running. It must never be some of each."""
    parts = page.evaluate("[!!globalThis.newScript, !!globalThis.newPython]")
    return {(False, False): "old", (True, True): "new"}[tuple(parts)]


def wait_for_status(page, text):
    expect(page.locator("#status-offline")).to_contain_text(text, timeout=PATIENCE)


def reload(page):
    page.reload()
    wait_until_loaded(page)


def press_update(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Update", exact=True).click()
    wait_until_loaded(page)


def look_for_update(page):
    """Have the browser look now, as it would on a visit, and give the new worker's fate."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing") await new Promise((go) => worker.onstatechange = go);
        return worker?.state ?? "redundant";
    }""")


def cache_names(page):
    return page.evaluate("caches.keys()")


def test_one_visit_is_enough_for_every_game(visit, host):
    page = visit(url=host.url.removesuffix("/") + "?from=chat")
    wait_for_status(page, "Ready offline")
    # The page asks for these three under other addresses than the worker does.
    twice = {name for name, times in Counter(host.sent).items() if times > 1}
    assert twice <= {"index.html", "start.js", "style.css"}

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for game in GAMES:
        page.goto("about:blank")
        page.goto(f"{host.url}index.html?utm_source=mail#{grandtour.new(game).link()}")
        wait_until_loaded(page)
        expect(page.locator("svg[data-board]")).to_be_visible()
        click_pick(page, random.Random(0))

    page.goto("about:blank")
    page.goto(host.url)
    wait_until_loaded(page)
    assert state(page) == "home"
    wait_for_status(page, "Ready offline")
    assert pictures_show(page)


def test_without_a_connection_the_one_file_says_why_it_does_not_come(visit, host):
    page = visit(allow_errors=True, init_script=NEVER_INSTALL)
    host.stop()
    page.get_by_role("link", name="one file").click()
    expect(page.locator("#status").get_by_role("alert")).to_contain_text("needs a connection")


def test_ready_offline_waits_for_the_last_file_and_then_the_site_is_installable(visit, host):
    gate = host.trickle("licences.txt")  # which only the worker asks for
    page = visit()
    click_through = "pill => getComputedStyle(pill).pointerEvents"
    page.evaluate("""async () => {
        while (!(await navigator.serviceWorker.getRegistration())) await scheduler.yield();
    }""")
    assert "Ready offline" not in page.locator("#status").text_content()
    gate.release(4)
    wait_for_status(page, "Ready offline")
    assert page.get_by_text("Ready offline").evaluate(click_through) == "none"

    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []


def test_a_first_visit_to_half_a_deployment_does_not_claim_to_be_ready(visit, host):
    host.overrides["licences.txt"] = b"left over from an earlier deployment"
    page = visit(allow_errors=True)
    wait_for_status(page, "Online only: licences.txt is altered on the host")
    host.overrides.clear()
    reload(page)
    wait_for_status(page, "Ready offline")


def test_half_a_deployment_leaves_the_old_one_running(visit, host, site, next_site):
    page = visit(allow_errors=True)
    wait_for_status(page, "Ready offline")
    host.folder = next_site
    host.overrides["main.py"] = (site / "main.py").read_bytes()
    assert look_for_update(page) == "redundant"
    reload(page)
    assert release(page) == "old"
    wait_for_status(page, "Ready offline")

    host.overrides.clear()
    # The first look may join one that the reload began, while the file was still wrong.
    assert "installed" in (look_for_update(page), look_for_update(page))
    wait_for_status(page, "Update ready")


def test_a_deployment_during_a_game_waits_for_the_player_of_each_tab(visit, host, next_site):
    link = grandtour.new("queensland").link()
    page = visit(link)
    wait_for_status(page, "Ready offline")
    other = page.context.new_page()
    other.goto(f"{host.url}#{link}")
    wait_until_loaded(other)
    rng = random.Random(1)
    for tab in (page, other, page, other):
        click_pick(tab, rng)
    address, old_caches = page.url, cache_names(page)
    other.evaluate("globalThis.undisturbed = true")

    host.folder = next_site
    host.sent.clear()
    assert look_for_update(page) == "installed"
    wait_for_status(page, "Update ready")
    assert release(page) == "old"
    assert set(host.sent) == {"sw.js", "index.html", "page.js", "boot/interpreter.js", "main.py"}

    host.stop()
    press_update(page)
    assert (release(page), page.url) == ("new", address)
    expect(page.locator("svg[data-board]")).to_be_visible()
    wait_for_status(page, "Ready offline")

    wait_for_status(other, "Update ready")
    click_pick(other, rng)
    assert other.evaluate("globalThis.undisturbed")
    with other.expect_worker() as started:
        other.goto(f"{host.url}#{against('queensland', 'easy')}")
        pick(other, "a1")
    wait_for_state(other, "turn")
    assert not started.value.evaluate("globalThis.newWorker")

    press_update(other)
    assert release(other) == "new"
    wait_for_status(other, "Ready offline")
    assert len(cache_names(page)) == 1
    assert cache_names(page) != old_caches


def test_without_a_service_worker_a_tab_keeps_to_one_deployment(visit, host, next_site):
    host.extra_headers["Cache-Control"] = "max-age=600"
    page = visit(init_script="delete Navigator.prototype.serviceWorker")
    wait_for_status(page, "Online only: this browser or window keeps no files")
    host.folder = next_site
    page.goto(f"{host.url}#{against('queensland', 'easy')}")
    pick(page, "a1")
    expect(page.locator("#prompt")).to_contain_text("The site has been updated. Reload")
    assert page.workers == []

    reload(page)
    assert release(page) == "new"
    wait_for_state(page, "turn")
    assert page.workers[0].evaluate("globalThis.newWorker")


def test_a_host_may_rewrite_links_and_send_the_suggested_policy(visit, host, site):
    sent = (site / "index.html").read_text("utf-8")
    rewritten = sent.replace('href="grandtour.html"', "href='grandtour'")
    assert rewritten != sent
    host.overrides["index.html"] = rewritten.encode()
    policy = " ".join(
        re.search(r"Content-Security-Policy:([^`]+)", TRUST.read_text("utf-8"))[1].split()
    )
    host.extra_headers["Content-Security-Policy"] = policy

    page = visit(against("queensland", "easy"), url=f"{host.url}grandtour.html")
    pick(page, "a1")
    wait_for_state(page, "turn")
    page.goto(host.url)
    wait_for_status(page, "Ready offline")

    host.stop()
    assert page.reload().headers["content-security-policy"] == policy
    wait_until_loaded(page)
    assert state(page) == "home"


def test_a_deployment_between_the_page_and_its_worker_is_offered(visit, host, next_site):
    held = """
        const workers = navigator.serviceWorker ?? {}; // about:blank has none
        const register = workers.register?.bind(workers);
        const gate = new Promise((open) => globalThis.letRegister = open);
        workers.register = (url) => gate.then(() => register(url));
    """
    page = visit(init_script=held)
    host.folder = next_site
    page.evaluate("letRegister()")
    wait_for_status(page, "Update ready")
    assert release(page) == "old"
    press_update(page)
    assert release(page) == "new"


def test_an_evicted_cache_loses_no_move_and_is_filled_again(visit, host):
    match = grandtour.new("queensland")
    page = visit(match.link())
    wait_for_status(page, "Ready offline")
    (name,) = cache_names(page)
    page.evaluate("name => caches.delete(name)", name)
    pick(page, "a1")
    reload(page)
    assert match_in(page) == match.play("a1")
    wait_for_status(page, "Ready offline")
    cached = page.evaluate("async n => (await (await caches.open(n)).keys()).map(r => r.url)", name)
    listed = set((host.folder / output.LISTING).read_text().split()) - {"sw.js", "grandtour.html"}
    assert {url.removeprefix(host.url) for url in cached} == listed | {SNAPSHOT}


def test_a_host_need_not_know_the_type_of_webassembly(visit, host, monkeypatch):
    monkeypatch.setitem(Handler.extensions_map, ".wasm", "application/octet-stream")
    page = visit()
    wait_for_status(page, "Ready offline")
    page.evaluate("name => caches.delete(name)", *cache_names(page))
    for _ in range(2):
        reload(page)
        wait_for_status(page, "Ready offline")


def from_snapshot(page):
    return in_python(page, "'grandtour.ui.snapshot' in sys.modules")


def snapshot_size(page):
    size = "async (name) => (await (await caches.match(name))?.blob())?.size"
    return page.evaluate(size, SNAPSHOT)


@pytest.mark.parametrize(("ballast", "kept"), [(0, True), (1, False)])
def test_a_snapshot_of_a_grown_memory_is_restored_unless_it_is_too_large_to_keep(
    visit, host, tmp_path, monkeypatch, ballast, kept
):
    web = sources.web()
    more = f"warm_up()\nimport sys\nsys.ballast = bytes([{ballast}]) * {20 * MIB} + b'end'`"
    web["boot/snapshot-worker.js"] = web["boot/snapshot-worker.js"].replace(
        b"warm_up()`", more.encode()
    )
    monkeypatch.setattr(sources, "web", lambda: web)
    output.write(bundle.build(), tmp_path)
    host.folder = tmp_path
    page = visit(init_script=REACH_PYTHON)
    wait_for_status(page, "Ready offline")
    assert bool(snapshot_size(page)) == kept
    if kept:
        reload(page)
        assert in_python(page, "sys.ballast.lstrip(bytes(1)).decode()") == "end"


def test_a_repeat_visit_starts_from_a_snapshot_but_never_depends_on_it(visit):
    page = visit(against("queensland", "easy"), init_script=REACH_PYTHON)
    assert not from_snapshot(page)
    wait_for_status(page, "Ready offline")
    assert snapshot_size(page) < 24 * MIB, "The snapshot is nearing MOST_BYTES in snapshot.js."
    chances = set()
    for _ in range(2):
        reload(page)
        assert from_snapshot(page)
        chances |= {in_python(page, "str(loop.app.device.luck)")}
        chances |= {in_python(page, "__import__('grandtour').new('steam').link()")}
    assert len(chances) == 4
    pick(page, "a1")
    wait_for_state(page, "turn")

    page.evaluate(
        """async (name) => {
            const cache = await caches.open((await caches.keys())[0]);
            await cache.put(name, new Response(new Uint8Array(1 << 25)));
        }""",
        SNAPSHOT,
    )
    reload(page)
    assert (from_snapshot(page), match_in(page).length) == (False, 2)
