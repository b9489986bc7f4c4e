"""A map of one's own, from the file to a friend's browser."""

from playwright.sync_api import expect

from e2e.helpers import PHONE, match_in, paste, wait_until_loaded
from grandtour.games.steam.mapfile import built_in, read_map


def cell(page, name):
    return page.locator(f'.cell[data-arg="hex:{name}"]')


def test_a_map_is_loaded_edited_played_and_sent(visit, tmp_path):
    page = visit("new-steam")
    page.get_by_text("Download a template").click()
    with page.expect_download() as started:
        page.get_by_role("button", name="Rust Belt").click()
    text = started.value.path().read_text(encoding="utf-8").replace("Chicago", "<b>Chi</b>")
    paste(page, text.replace("[towns]", "[villages]"))
    expect(page.locator(".notice.error")).to_contain_text("“[villages]” is not a heading")
    file = tmp_path / "mine.txt"
    file.write_text(text, encoding="utf-16", newline="\r\n")
    page.get_by_label("Load a map file").set_input_files(file)
    expect(page.locator(".intro svg")).to_contain_text("<b>Chi</b>")

    page.get_by_role("link", name="Map editor").click()
    page.get_by_role("button", name="Pampa").click()
    cell(page, "a1").hover()
    page.mouse.down()
    cell(page, "a3").hover()
    page.mouse.up()
    page.get_by_role("button", name="Town", exact=True).click()
    page.locator("#cursor").focus()
    for key in ("ArrowUp", "Enter", "ArrowUp", "Enter", "Control+z", "ArrowDown"):
        page.keyboard.press(key)
    page.get_by_label("Name", exact=True).press_sequentially("Far End")
    page.reload()
    wait_until_loaded(page)
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    chart = read_map(started.value.path().read_text(encoding="utf-8"))
    assert [row[0] for row in chart.rows[:3]] == ["p", ".", "p"]
    assert chart.towns == (*built_in("rust-belt").towns, (1, "Far End"))

    page.get_by_role("button", name="Play on this map").click()
    page.get_by_role("button", name="Start game").click()
    friend = visit(page.evaluate("location.hash"), viewport=PHONE)
    expect(friend.locator("[data-board]")).to_contain_text("Far End")
    assert match_in(friend).rules.game.chart == chart
