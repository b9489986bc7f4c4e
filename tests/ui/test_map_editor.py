"""Loading a map file at set-up, and the map editor."""

import json
import re
from html import unescape
from random import Random

import pytest

import grandtour
from grandtour.games.steam.hexes import hex_name
from grandtour.games.steam.mapfile import built_in, built_in_text, read_draft, read_map
from tests.games.steam.test_mapfile import SMALL
from tests.ui.tab import Tab, queensland


def drop(tab, text, encoding="utf-8"):
    return tab.open_file(text.encode(encoding))


def use(tab, tool, *hexes):
    tab.click("draft", f"tool:{tool}")
    for name in hexes:
        tab.click("draft", f"hex:{name}")
    return tab


def fill(tab, name, value):
    assert f' name="{name}"' in tab.page.markup
    return tab.send("draft-field", json.dumps([name, value]))


def chart(tab):
    return read_draft(tab.app.editor.draft.text)


def stops(tab):
    return {stop.name: hex_name(stop.at) for stop in (*chart(tab).cities, *chart(tab).towns)}


@pytest.fixture
def blank():
    return Tab("edit-steam").click("draft-from", "blank")


@pytest.fixture
def small():
    return drop(Tab("edit-steam"), SMALL)


@pytest.mark.parametrize("link", ["", "new-steam", "new-niagara", queensland("a1")])
@pytest.mark.parametrize(
    "give", [lambda t: drop(t, SMALL, "utf-16"), lambda t: t.send("paste", SMALL)]
)
def test_a_map_given_anywhere_leads_to_set_up_with_a_preview(link, give):
    tab = give(Tab(link))
    assert tab.address == "new-steam"
    assert 'aria-label="Map: Two &lt;b&gt;Harbours&lt;/b&gt;"' in tab.page.markup
    assert "our own design" not in tab.text
    tab.send("start")
    assert "<b>Harbours" not in tab.page.markup
    assert Tab(tab.address).match.rules.game.chart == read_map(SMALL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SMALL.replace("red", "green"), "Line 9 of the map: “green” is not a colour"),
        ("", "needs a title"),
        ("x" * 30_000, "at most 20,000 characters"),
    ],
    ids=["colour", "empty", "long"],
)
def test_a_mistake_is_explained_and_loses_nothing(text, message, small):
    tab = drop(Tab("new-steam").edit("name:0", "Ana"), SMALL)
    form, desk = tab.app.form, small.app.editor
    assert message in drop(tab, text).text
    assert message in drop(small, text).text
    assert (tab.app.form, small.app.editor) == (form, desk)


def test_a_record_that_holds_a_map_opens_as_a_game():
    match = grandtour.new("steam", options={"map_file": SMALL}, seed=1)
    assert drop(Tab("new-steam"), match.record()).match == match


def test_a_loaded_map_stays_on_offer_beside_the_presets():
    tab = drop(Tab("new-steam"), SMALL).edit("preset", 1)
    assert tab.app.form.rules.game.chart == built_in("riviera")
    assert "Two <b>Harbours</b>" in tab.text
    assert tab.edit("preset", "own").send("start").match.rules.game.chart == read_map(SMALL)


def test_each_built_in_map_can_be_downloaded():
    tab = Tab("new-steam")
    for name in ("argentina", "riviera", "rust-belt"):
        assert tab.click("template", name).effects["Download"] == (
            f"{name}.txt",
            built_in_text(name),
        )


def test_the_editor_opens_on_the_chosen_map():
    tab = Tab("new-steam").edit("preset", 2).go("edit-steam")
    assert (tab.state, tab.address, tab.picks) == ("home", "edit-steam", [])
    assert chart(tab) == built_in("rust-belt")
    assert "Nothing is wrong" in tab.text
    assert Tab("edit-niagara").address == ""


def test_a_file_loaded_at_set_up_goes_into_the_editor_once(blank):
    tab = drop(use(blank, "town", "b2").go("new-steam"), SMALL).go("edit-steam")
    assert chart(tab) == read_map(SMALL)
    assert chart(fill(tab, "title", "Wales").go("new-steam").go("edit-steam")).title == "Wales"
    assert stops(tab.click("draft-undo").click("draft-undo")) == {"b2": "b2"}


def test_a_template_that_was_only_looked_at_gives_way_to_the_chosen_one():
    tab = Tab("edit-steam").go("new-steam").edit("preset", 1).go("edit-steam")
    assert chart(tab).rows == built_in("riviera").rows
    fill(tab, "title", "Mine").go("new-steam").edit("preset", 2).go("edit-steam")
    assert chart(tab).title == "Mine"


def test_going_back_to_set_up_brings_the_changes_to_a_loaded_file():
    tab = fill(drop(Tab("new-steam"), SMALL).go("edit-steam"), "title", "Wales")
    tab.click("draft-from", "blank").go("new-steam")
    assert tab.send("start").match.rules.game.chart.title == "Wales"


def test_nothing_is_chosen_until_a_hex_is(small):
    for _ in range(2):
        assert "a1:" not in small.text
        assert "City on" not in small.text
        assert 'class="cursor idle"' in small.page.markup
        assert "a1: red city" in small.click("draft", "hex:a1").text
        assert "Light 1" in small.text
        assert 'class="cursor"' in small.page.markup
        drop(small, SMALL)


def test_the_grid_has_letters_and_numbers_on_its_edges(small):
    (rulers,) = re.findall(r'class="rulers".*?</g>', small.page.markup)
    assert re.findall(r">(\w+)</text>", rulers) == [*"abcd12"]


def test_keys_and_other_tabs_leave_the_editor_alone(small):
    assert small.send("unpick").sync().address == "edit-steam"
    fill(Tab("edit-steam", small.storage), "title", "Wales")
    assert chart(small.go("new-steam").go("edit-steam")).title == "Wales"


def test_a_map_is_made_from_nothing_and_played(blank):
    assert "Place at least two cities" in blank.text
    assert 'data-act="draft-play" disabled' in blank.page.markup
    use(blank, "~", "c1", "c2")
    fill(use(blank, "city", "a1"), "name", "Port <i>")
    fill(use(blank, "city", "e2"), "name", "St ")
    assert 'value="St "' in blank.page.markup  # Or the space would go as it was typed.
    for name, value in {"name": "St Ives", "colour": "4", "column": "L1", "cubes": "5"}.items():
        fill(blank, name, value)
    fill(use(blank, "town", "g4"), "name", "Halt")
    fill(fill(use(blank, "link", "a1", "e2"), "price:0", "7"), "ferry:0", "Packet")
    fill(fill(fill(blank, "title", "Cornwall / Kernow"), "rules", "argentina"), "wind:0", "3")
    assert "Port <i> – St Ives" in blank.text
    assert "need some pampa" in blank.text
    name, text = blank.click("draft-save").effects["Download"]
    assert name == "cornwall-kernow.txt"
    assert read_map(text) == read_map(
        "title: Cornwall / Kernow\nrules: argentina\nwind: s ne se s sw nw\n[terrain]\n"
        + "".join(f"{n} ..{'~' if n < 3 else '.'}...........\n" for n in range(1, 11))
        + "[cities]\na1 red L2 2 Port <i>\ne2 black L1 5 St Ives\n"
        + "[towns]\ng4 Halt\n[sea links]\na1 e2 7 Packet"
    )
    assert "<i>" not in blank.page.markup
    assert blank.click("draft-play").send("start").match.options["map_file"] == text


def test_the_keyboard_moves_the_cursor_within_the_grid(blank):
    use(blank, "^")
    for key in ("ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"):
        blank.send("draft", key)
    assert blank.buttons("draft").count("hex:b2") == 2
    assert "b2: mountain" in blank.click("draft", "hex:b2").text


def test_one_undo_takes_back_a_stroke_or_a_typed_name(blank):
    start = chart(use(blank, "r"))
    for hexes in (["a1", "b1"], ["b1", "c1"]):
        blank.send("draft-stroke", json.dumps([7, *(f"hex:{name}" for name in hexes)]))
    painted = chart(blank)
    assert painted.rows[0].startswith("rrr.")
    fill(fill(blank, "title", "W"), "title", "Wales")
    assert chart(blank.click("draft-undo")) == painted
    assert chart(blank.click("draft-undo")) == start
    assert chart(blank.click("draft-redo").click("draft-redo")).title == "Wales"


def test_the_draft_and_its_undo_survive_a_reload(small):
    tab = use(small.click("draft-from", "blank"), "city", "b2").reloaded()
    assert stops(tab) == {"b2": "b2"}
    assert chart(tab.click("draft-undo").click("draft-undo")) == read_map(SMALL)


@pytest.mark.parametrize("stored", ["", "7", "[]", '["title: x"]', "[null]"])
def test_a_damaged_draft_does_not_shut_the_editor(stored):
    assert chart(Tab("edit-steam", {"grandtour.draft.steam": stored})).title == "Argentina"


def test_full_storage_is_reported_and_work_goes_on():
    class Full(dict):
        def __setitem__(self, key, value):
            raise OSError("the browser’s storage is full")

    tab = fill(Tab("edit-steam", Full()), "title", "Wales").go("new-steam").go("edit-steam")
    assert "not being kept, as the browser’s storage is full" in tab.text
    assert chart(tab).title == "Wales"


def test_stops_keep_their_ground_and_links_as_they_move(small):
    assert "keeps its ground" in use(small, "~", "a1").text
    use(small, "select", "d1").click("draft", "move").click("draft", "hex:c2")
    assert (stops(small)["Coal"], chart(small).rows[1]) == ("c2", ".^.-")
    assert list(map(hex_name, chart(small).sea_links[0].ends)) == ["a1", "c2"]
    assert chart(small.click("draft", "remove")).sea_links == ()


def test_the_grid_grows_and_shrinks_around_what_is_on_it(small):
    small.click("draft", "grow:west").click("draft", "grow:north").click("draft", "grow:south")
    assert chart(small).rows == ("......", "...pp.", "...^~-", "....~-")
    assert (stops(small)["Coal"], stops(small)["Halt"]) == ("f2", "c3")
    assert "“Coal” stands on that edge" in small.click("draft", "shrink:east").text
    assert chart(small.click("draft", "shrink:west")).rows == ("....", ".pp.", ".^~-", "..~-")


def test_what_would_make_a_poor_game_is_listed(small):
    use(small, "city", "b1").click("draft", "tool:link").click("draft", "unlink:0")
    for words in ("No name yet: b1", "Cities that touch", "purple, yellow.", "Light 3, Light 4"):
        assert words in small.text
    assert "has the name: Halt." in fill(use(small, "select", "b1"), "name", "Halt").text
    assert "rest of the map to Coal" in use(small, "~", "c1").text


def test_any_clicking_and_typing_leaves_a_draft_that_reads_back(small):
    rng = Random(0)
    for _ in range(150):
        boxes = re.findall(r'type="text" id="([^"]*)"', small.page.markup)
        lists = re.findall(r'<select id="([^"]*)"(.*?)</select>', small.page.markup)
        if rng.random() < 0.7:
            small.click("draft", rng.choice(small.buttons("draft")))
        elif rng.random() < 0.5:
            fill(
                small,
                rng.choice(boxes),
                "".join(rng.choices(' ,;#["\n\0\ud800\u200bé|a1', k=rng.choice((1, 3, 50)))),
            )
        else:
            name, options = rng.choice(lists)
            fill(small, name, unescape(rng.choice(re.findall(r'value="([^"]*)"', options))))
        draft = small.app.editor.draft
        assert draft.holding(draft.text).text == draft.text


def test_a_spreadsheets_western_code_page_is_read_and_another_is_refused():
    text = built_in_text("argentina")
    assert "Córdoba" in drop(Tab(), text, "cp1252").app.form.file
    cyrillic = text.encode("ascii", "ignore").decode().replace("Salta", "Сальта")
    assert "Save it as UTF-8" in drop(Tab(), cyrillic, "cp1251").text
