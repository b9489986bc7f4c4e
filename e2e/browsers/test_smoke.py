"""A smoke test in the browsers other than Chromium: `python build.py test browsers`."""

import pytest

import grandtour
from e2e.browsers.engines import firefox, webkit
from e2e.browsers.webdriver import ENTER
from e2e.helpers import against
from e2e.host import Host
from grandtour.site import bundle, output

WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""

GO = """return new Promise((arrived) => {
  addEventListener("hashchange", () => arrived(), { once: true });
  location.hash = arguments[0];
})"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    output.write(bundle.build(), folder)
    return folder


@pytest.fixture(params=["hosted", "one file"])
def url(request, site):
    host = Host(site)
    yield host.url if request.param == "hosted" else (site / "grandtour.html").as_uri()
    host.stop()


@pytest.fixture(params=[firefox, webkit])
def driven(request):
    with request.param() as browser:
        yield browser


def start(driven, url):
    driven.open(url)
    try:
        driven.wait_for("body[data-state=home]")
    except AssertionError:
        pytest.fail(driven.run("return document.getElementById('status').innerText"))
    driven.run(WATCH)


def match_in(driven):
    return grandtour.load(driven.run("return location.hash"))


def movers(driven):
    history = match_in(driven).history()
    return {m.to_move for m, _ in history if m.rules.forced(m.state) is None}


def test_every_game_is_played_against_the_computer_and_kept(driven, url):
    start(driven, url)
    for game in grandtour.GAMES:
        driven.run(GO, against(game, "easy").rpartition("#")[2])
        if driven.run("return !!document.querySelector('.prompt.ask')"):
            driven.click("[data-pick=seat-0]")
        driven.wait_for("body[data-state=turn]")
        while not movers(driven) >= {0, 1}:
            driven.click("#tool-hint")
            driven.click("[data-suggested]")
            driven.wait_for("body[data-state=turn]")

    driven.run(GO, grandtour.new("queensland").link().rpartition("#")[2])
    driven.run("document.querySelector('[data-pick=b2]').focus()")
    driven.press(ENTER)
    driven.wait_for(".focus-ring")
    assert match_in(driven).record().endswith("b2\n")
    assert driven.run("return faults") == []

    driven.open("about:blank")
    start(driven, url)
    driven.click("#more-games")
    assert driven.run("return document.querySelectorAll('.saved').length") > len(grandtour.GAMES)


def test_a_repeat_visit_starts_from_the_snapshot_with_the_server_gone(driven, site):
    host = Host(site)
    try:
        start(driven, host.url)
        driven.wait_for(".status-ready")
    finally:
        host.stop()
    driven.open("about:blank")
    start(driven, host.url)
    driven.run(GO, against("queensland", "easy"))
    driven.click("[data-pick=a1]")
    driven.wait_for("body[data-state=turn]")
    assert match_in(driven).length == 2
    # A snapshot that fails to start is dropped.
    assert driven.run("return caches.match('python.snapshot').then(Boolean)")
    assert driven.run("return faults") == []
