"""From the first byte to Python's first drawing, and each way in which that can fail."""

import re

import pytest
from playwright.sync_api import expect

import grandtour
from e2e.helpers import PATIENCE, PHONE, match_in, state, wait_until_loaded
from grandtour.site import bundle, output, sources, vendor

WASM = "pyodide/pyodide.asm.wasm"

pytestmark = pytest.mark.first_visit


def progress(page):
    return page.locator("#status progress").evaluate("bar => bar.value / bar.max")


def large_files(host):
    return sum((host.folder / name).stat().st_size for name in (WASM, vendor.STDLIB, "app.zip"))


def cause(page):
    assert state(page) == "error"
    return page.locator("#status [role=alert]").inner_text()


def test_the_first_screen_and_real_progress_show_before_python(visit, host):
    gate = host.trickle(WASM)
    page = visit(wait=False, viewport=PHONE)
    card = page.locator("#app a[href^='#'][href*=queensland]").first
    expect(card).to_be_visible()
    expect(page.locator("#status progress")).to_be_in_viewport(ratio=1)
    assert state(page) == "loading"

    # The bar counts decoded bytes, so with only the small files here it shows just those.
    total = page.locator("#status progress").evaluate("bar => bar.max")
    rest = total - large_files(host)
    expect(page.locator("#status progress")).to_have_js_property("value", rest)
    expect(page.locator("#status")).to_contain_text(f"{rest / 1e6:.1f} of {total / 1e6:.1f} MB")
    gate.release(2)
    expect(page.locator("#status progress")).not_to_have_js_property("value", rest)
    assert rest / total < progress(page) < 1

    card.click()
    gate.release(2)
    wait_until_loaded(page)
    assert state(page) != "error"
    assert "queensland" in page.url
    assert progress(page) == 1
    assert page.locator("#status label").text_content() == "Starting…"
    expect(page.locator("#status progress")).to_be_hidden()


def test_a_slow_download_is_waited_for_and_a_stalled_one_is_reported(visit, host):
    gate = host.trickle(WASM)
    page = visit(url="about:blank", wait=False)
    page.clock.install()
    page.goto(host.url, wait_until="commit")
    bar = page.locator("#status progress")
    expect(bar).to_be_visible()
    rest = bar.evaluate("bar => bar.max") - large_files(host)
    expect(bar).to_have_js_property("value", rest)

    for _ in range(3):
        before = bar.evaluate("bar => bar.value")
        gate.release()
        expect(bar).not_to_have_js_property("value", before)
        page.clock.fast_forward(15_000)
        assert state(page) == "loading"

    # The third quarter may still be arriving, so time passes until the page says something.
    said = ""
    for _ in range(200):
        page.clock.fast_forward(31_000)
        if said := page.locator("#status-cause").text_content():
            break
    assert re.search(f"timed out.*{WASM}", said)

    gate.release()
    expect(page.locator("body")).to_have_attribute("data-state", "home", timeout=PATIENCE)
    expect(page.locator("#status [role=alert]")).to_be_hidden()


def test_a_python_that_never_starts_times_out(visit, host):
    hang = "WebAssembly.instantiateStreaming = () => new Promise(() => {})"
    page = visit(url="about:blank", wait=False, init_script=hang)
    page.clock.install()
    page.goto(host.url)
    expect(page.get_by_text("Starting…")).to_be_visible()
    page.clock.fast_forward(61_000)
    assert "Python timed out" in cause(page)


@pytest.mark.parametrize(
    "pattern", [WASM, "app.zip", "page.js", "boot/offline.js", "pyscript/donkey-*.js", "style.css"]
)
def test_a_missing_file_is_named(visit, host, pattern):
    name = next(host.folder.glob(pattern)).relative_to(host.folder).as_posix()
    host.overrides[name] = None
    assert f"{name} is missing" in cause(visit(allow_errors=True))


@pytest.mark.parametrize("name", [WASM, "main.py", "page.js"])
def test_a_damaged_file_is_named(visit, host, name):
    host.overrides[name] = (host.folder / name).read_bytes()[:-1] + b" "
    assert f"{name} is damaged" in cause(visit(allow_errors=True))


def test_a_download_that_is_cut_off_halfway_can_be_tried_again_with_the_same_game(visit, host):
    match = grandtour.new("queensland").play("a1")
    host.cut_off = {WASM}
    page = visit(match.link(), allow_errors=True)
    assert f"{WASM} could not be downloaded" in cause(page)
    host.cut_off = set()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_until_loaded(page)
    assert (state(page), match_in(page)) == ("turn", match)


def test_an_exception_in_python_is_shown(visit, host, tmp_path, monkeypatch):
    web = sources.web() | {"main.py": b"raise LookupError('no such board')"}
    monkeypatch.setattr(sources, "web", lambda: web)
    output.write(bundle.build(), tmp_path)
    host.folder = tmp_path
    assert "LookupError: no such board" in cause(visit(allow_errors=True))


def test_without_webassembly(visit):
    assert "no WebAssembly" in cause(visit(init_script="delete globalThis.WebAssembly"))


def test_opened_as_a_file(visit, site):
    assert "file://" in cause(visit(url=(site / "index.html").as_uri(), allow_errors=True))


def test_without_javascript(visit):
    page = visit(wait=False, java_script_enabled=False)
    expect(page.get_by_role("heading", name="needs JavaScript")).to_be_visible()


def test_without_the_starting_script(visit, host):
    host.overrides["start.js"] = None
    page = visit(wait=False, allow_errors=True)
    page.wait_for_load_state()
    message = page.get_by_text("start.js has not arrived")
    expect(message).to_be_hidden()
    page.evaluate("document.querySelector('#status-silence').getAnimations()[0].finish()")
    expect(message).to_be_visible()
