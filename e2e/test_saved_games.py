"""The browser's own storage, tabs, downloads and files."""

import struct

from playwright.sync_api import expect

import grandtour
from e2e.helpers import match_in, pick, wait_until_loaded

GAME = grandtour.new("queensland", names=["Ana", "Ben"], seed=1)

# To the last character, since a move makes a saved game only one or two longer.
FILL_STORAGE = """() => {
    for (let size = 1 << 23, full = 0; size; size >>= 1) {
        try { localStorage.setItem("other", "x".repeat(full + size)); full += size; } catch {}
    }
}"""


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path()


def test_two_tabs_keep_both_lines_and_a_closed_tab_loses_no_move(visit, host):
    one = visit(GAME.link())
    two = one.context.new_page()
    two.goto(one.url)
    wait_until_loaded(two)
    pick(one, "a1", "b2", "a1", "a3")  # and the tab closes in the middle of that move
    expect(two.locator("#fork")).to_contain_text("earlier position")
    one.close()
    pick(two, "d4")
    expect(two.locator("#fork")).to_contain_text("two ways at move 1")
    two.get_by_role("link", name="All games").click()
    expect(two.locator(".saved .thumb svg")).to_have_count(2)
    two.locator(".saved", has_text="Move 3").click()
    assert match_in(two) == GAME.play("a1").play("b2")


def test_records_pictures_and_exports_go_out_and_come_back(visit):
    match = GAME.play("a1").play("b2")
    page = visit(match.link())
    page.locator("#tool-more").click()
    record = download(page, "Download the record")
    assert record.read_text() == match.record()
    page.locator("#tool-more").click()
    picture = download(page, "picture").read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (2000, 2000))

    page.get_by_role("link", name="All games").click()
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Name of the game").fill("Friday")
    page.keyboard.press("Enter")
    exported = download(page, "Export all")
    page.get_by_role("button", name="Delete Friday").click()
    expect(page.locator(".saved")).to_have_count(0)
    page.get_by_label("Open a file").set_input_files(exported)
    expect(page.locator(".saved")).to_contain_text("Friday")

    dropped = page.evaluate_handle(
        """(bytes) => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], "game.txt"));
            return data;
        }""",
        list(match.play("c3").record().encode("utf-16")),
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    expect(page.locator("[data-board]")).to_be_visible()
    assert match_in(page) == match.play("c3")

    page.evaluate(FILL_STORAGE)
    pick(page, "d4")
    expect(page.locator("#notices")).to_contain_text("deleted games are now gone")
    page.evaluate(FILL_STORAGE)
    pick(page, "a4")
    expect(page.locator("#fork")).to_contain_text("Not saved")
    assert match_in(page).length == 5


def test_play_goes_on_where_storage_is_blocked(visit):
    blocked = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    })"""
    page = visit(GAME.link(), init_script=blocked)
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked")
    pick(page, "d1")
    assert match_in(page) == GAME.play("d1")
