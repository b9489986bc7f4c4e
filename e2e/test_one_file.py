"""grandtour.html, alone in a folder and opened from file://."""

import shutil

from playwright.sync_api import expect

import grandtour
from e2e.helpers import against, match_in, paste, pictures_show, state, wait_for_state

# The script also runs in about:blank, which has no storage.
AT_ONCE = "if (location.protocol === 'file:') localStorage['grandtour.pace'] = 'INSTANT'"


def test_it_plays_every_game_against_the_computer_and_its_links_open_elsewhere(
    visit, site, host, tmp_path
):
    hosted = visit()
    with hosted.expect_download() as download:
        hosted.get_by_role("link", name="one file").click()
    alone = tmp_path / "my games" / "a copy.html"
    download.value.save_as(alone)
    assert alone.read_bytes() == (site / "grandtour.html").read_bytes()

    page = visit(url=alone.as_uri(), offline=True, init_script=AT_ONCE)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    assert pictures_show(page)
    for game in grandtour.GAMES:
        paste(page, against(game, "easy"))
        while not any(m.to_move == 1 for m, _ in match_in(page).history()):
            page.wait_for_selector("body:not([data-state=thinking])")
            if state(page) == "turn":
                page.get_by_role("button", name="Hint").click()
            page.locator("[data-suggested], [data-pick=seat-0]").first.click()
        wait_for_state(page, "turn")
    page.locator("#tool-more").click()
    page.get_by_role("button", name="QR code").click()
    expect(page.locator(".qr")).to_be_visible()
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == []

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#notices")).to_contain_text("Link copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "my%20games" not in copied
    paste(hosted, copied)
    assert match_in(hosted) == match_in(page)


def test_a_download_that_was_cut_off_says_so(visit, site, tmp_path):
    half = shutil.copy(site / "grandtour.html", tmp_path / "half.html")
    with half.open("r+b") as file:
        file.truncate(half.stat().st_size // 2)
    page = visit(url=half.as_uri(), allow_errors=True)
    expect(page.locator("#status-failure")).to_contain_text("This file is cut off")
