"""My games: saving, newer and older links, forks, two tabs, bad storage, and export."""

import json

import pytest

import grandtour
from grandtour.ui import events
from tests.playing import decisions, random_match
from tests.ui.tab import Tab, queensland, start

VERSION_1 = {
    "version": 1,
    "title": "Friday",
    "names": ["Ana", "Ben"],
    "status": "Move 2: Ben to play",
    "over": False,
    "time": 1798156800000,
    "luck": 77,
    "aside": False,
    "seats": {"here": [0], "sent": 1, "made": 1},
}


def links(tab):
    return sorted(json.loads(text)["link"] for key, text in tab.storage.items() if ".game." in key)


def test_every_move_is_saved_and_listed_with_a_picture():
    tab = Tab(queensland())
    assert "Persist" in tab.effects
    home = Tab(storage=tab.play("a1", "b2").storage)
    assert "Ana and BenMove 3: Ana to play" in home.text
    assert " data-figure=" in home.page.markup
    assert home.click("resume").address == queensland("a1", "b2")


def test_the_first_stored_form_opens():
    link = queensland("a1")
    key = f"grandtour.game.queensland.{grandtour.load(link).setup.id:08x}.1"
    tab = Tab(storage={key: json.dumps(VERSION_1 | {"link": link})})
    assert "Friday" in tab.text
    assert "Waiting for Ben" in tab.click("resume").text


def test_rename_and_delete_with_undo():
    tab = Tab(queensland("a1")).go("").click("ask-name").submit("rename", title="<b>Final</b>")
    tab.click("resume").play("b2").go("")
    assert "<b>Final</b>" in tab.text
    stored = dict(tab.storage)
    assert links(tab.click("delete")) == []
    assert tab.click("undelete").storage == stored


def test_the_game_to_go_back_to_has_its_title():
    tab = Tab(queensland("a1")).go("").click("ask-name").submit("rename", title="Friday")
    assert "FridayAna and Ben" in tab.text.partition("Back to the game")[0]


def test_a_deletion_is_not_mentioned_after_another_game():
    tab = Tab(queensland("a1")).go("").click("delete")
    assert "was deleted" in tab.text
    assert "was deleted" not in tab.go(queensland("b2", seed=2)).go("").text


def test_a_newer_link_carries_the_game_on():
    tab = Tab(queensland("a1")).go(queensland("a1", "b2", "c3"))
    assert links(tab) == [queensland("a1", "b2", "c3")]


def test_an_older_link_offers_the_later_position_and_changes_nothing():
    tab = Tab(queensland("a1", "b2", "c3")).go(queensland("a1"))
    assert "earlier position" in tab.text
    assert links(tab.play("b2")) == [queensland("a1", "b2", "c3")]
    assert tab.click("resume").address == queensland("a1", "b2", "c3")


def before_a_draw():
    match = random_match("australia", 0)
    moment = next(
        m for m in decisions(match) if match.rules.write(match.steps()[m.length]).startswith("fly")
    )
    return moment, match.rules.write(match.steps()[moment.length])


def make(tab, moment, move):
    while tab.state == "handover":
        tab.pick(f"seat-{moment.to_move}")
    return tab.play(move).match.steps()


def test_going_back_does_not_roll_the_dice_again():
    moment, move = before_a_draw()
    assert len({str(make(Tab(moment.link(), luck=n), moment, move)) for n in range(6)}) > 1
    for luck in range(6):
        tab = Tab(moment.link(), luck=luck).pick("everyone")
        first = make(tab, moment, move)
        tab.click("undo").click("take-back")
        assert make(tab.reloaded(), moment, move) == first


def test_a_draw_made_on_another_device_is_remembered_too():
    moment, move = before_a_draw()
    for seed in range(6):
        later = grandtour.load(moment.link(), seed).play(move)
        assert make(Tab(later.link()).go(moment.link()), moment, move) == later.steps()


def test_a_fork_says_where_keeps_both_and_lets_the_player_choose():
    saved, other = queensland("a1", "b2", "c3"), queensland("a1", "d4")
    tab = Tab(saved).go(other)
    assert "went two ways at move 2" in tab.text
    assert "This line: Ben placed on d4." in tab.text
    assert "Saved line: Ben placed on b2." in tab.text
    assert tab.click("choose-line", tab.buttons("choose-line")[1]).address == saved
    assert "two ways" not in tab.reloaded().text
    assert links(tab) == sorted([saved, other])
    assert "other line" in tab.go("").text
    assert "two ways" in tab.go(queensland("a1", "d4", "a4")).text


def test_two_tabs_never_overwrite_each_other():
    one = Tab(queensland("a1"))
    two = Tab(queensland("a1"), one.storage)
    one.play("b2")
    assert "earlier position" in two.sync().text
    assert links(two.play("c3")) == sorted([queensland("a1", "b2"), queensland("a1", "c3")])
    assert "two ways" in two.text
    assert links(one.play("d4")) == sorted([queensland("a1", "b2", "d4"), queensland("a1", "c3")])


def test_undo_in_a_stale_tab_keeps_the_other_tabs_moves():
    one = Tab(queensland()).play("a1")
    Tab(one.address, one.storage).play("b2")
    assert links(one.click("undo")) == [queensland("a1", "b2")]


class Full(dict):
    def __setitem__(self, key, text):
        raise OSError("the browser’s storage is full")


class Blocked(Full):
    def __iter__(self, *_):
        raise OSError("the browser’s storage is blocked")

    get = __getitem__ = __contains__ = __iter__


@pytest.mark.parametrize(("storage", "cause"), [(Full, "is full"), (Blocked, "is blocked")])
def test_play_goes_on_by_link_without_storage(storage, cause):
    ana = start("queensland", "here", "link", storage=storage())
    assert cause in ana.text
    ben = Tab(ana.play("a1").copy_link()).pick("seat-1").play("b2")
    assert ana.go(ben.copy_link()).state == "turn"
    assert ana.play("c3").go("").click("resume").match.length == 3


class Filling(dict):
    full = False

    def __setitem__(self, key, text):
        (Full if self.full else dict).__setitem__(self, key, text)


def test_storage_that_fills_up_loses_no_move_on_the_table_and_hides_no_fork():
    tab = Tab(queensland("a1", "b2"), Filling())
    tab.storage.full = True
    tab.play("c3")
    assert "not saved" in tab.go("").text
    assert tab.click("resume").address == queensland("a1", "b2", "c3")
    assert "went two ways at move 2" in tab.go(queensland("a1", "d4")).text
    assert "not saved: keep its link" in tab.text


@pytest.mark.parametrize(
    "damage",
    ["", "{", "[]", "null", '{"version": 1}', '{"version": 2}', '{"version": 1, "link": "x"}'],
)
def test_a_damaged_game_is_named_and_loses_no_other(damage):
    tab = Tab(queensland("a1")).go(queensland("b2", seed=2))
    key = next(iter(tab.storage))
    tab.storage[key] = damage
    assert "A saved game cannot be read." in tab.go("").text
    assert tab.click("resume").address == queensland("b2", seed=2)
    assert tab.go(queensland("a1")).storage[key] == damage


def test_a_damaged_link_in_the_list_says_so_when_opened():
    tab = Tab(queensland("a1"))
    ((key, text),) = tab.storage.items()
    tab.storage[key] = text.replace(queensland("a1"), queensland("a1")[:-4])
    assert "cut off" in Tab(storage=tab.storage).click("resume").text


def test_export_and_import_lose_nothing_on_either_side():
    old = start("queensland", "here", "link", seed=5).play("a1")
    by_link = old.address
    old.go(queensland("a1", "b2")).go(queensland("c1", seed=2)).go(queensland("d1", seed=3))
    _, text = old.go("").click("export").effects["Download"]
    new = Tab(queensland("a1")).go(queensland("c1", "c2", seed=2)).go(queensland("d2", seed=3))
    assert "Imported 3 games. Already here: 1." in new.open_file(text.encode()).text
    assert set(links(new)) == {
        by_link,
        queensland("a1", "b2"),
        queensland("c1", "c2", seed=2),
        queensland("d1", seed=3),
        queensland("d2", seed=3),
    }
    assert "Send this link to Ben" in new.go(by_link).text
    assert "cut off" in new.open_file(text.encode()[:-40]).text


def test_a_record_goes_out_and_comes_back_in_any_encoding():
    tab = Tab(queensland("a1", "b2")).click("dialog", "menu").click("save-record")
    name, record = tab.effects["Download"]
    assert name.endswith("-move-3.txt")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        data = record.replace("\n", "\r\n").encode(encoding)
        assert Tab().open_file(data).address == tab.address
    assert "Line " in Tab().submit("open", link=record + "b2\n").text


def test_the_qr_code_is_drawn_once_its_library_has_come():
    tab = Tab(queensland("a1")).click("dialog", "menu").click("qr")
    assert tab.effects["Install"] == ("segno.zip",)
    assert 'class="qr"' in tab.hear(events.Installed()).page.markup


def test_a_fork_stays_open_until_a_line_is_chosen():
    tab = Tab(queensland("a1", "b2")).go(queensland("a1", "c3"))
    assert "two ways" in tab.reloaded().text
    assert "two ways" in tab.go(queensland("a1", "b2", "d4")).text


def test_a_tab_takes_up_what_another_has_sent_and_who_sits_there():
    one = start("queensland", "here", "link").play("a1")
    two = Tab(one.address, one.storage)
    two.copy_link()
    assert not one.sync().buttons("undo")
    two.seat("here", "here")
    assert one.sync().state == "turn"


def test_ones_own_earlier_link_does_not_erase_later_orders():
    tab = start("niagara", "link", "here", "link").play("card 3")
    earlier = tab.copy_link()
    (kind,) = tab.match.rules.order_kinds
    fields = {f"{kind.name}:{field.name}": field.write(field.default) for field in kind.fields}
    amended = tab.submit("orders", **fields, **{f"{kind.name}:when": "always"}).address
    assert amended != earlier
    assert tab.go(earlier).address == amended
    assert "Send this link to Cy" in tab.text


def test_taking_back_a_draw_from_another_device_draws_the_same():
    moment, move = before_a_draw()
    for seed in range(6):
        later = grandtour.load(moment.link(), seed).play(move)
        tab = Tab(later.link()).pick("everyone").click("undo").click("take-back")
        assert make(tab, moment, move) == later.steps()


def test_an_export_carries_what_it_cannot_read_and_says_so():
    tab = Tab(queensland("a1"))
    assert "cannot read" not in tab.go("").click("export").text
    tab.storage["grandtour.game.niagara.00000000.1"] = '{"version": 2}'
    assert "also holds 1 game that this version cannot read" in tab.sync().click("export").text
    assert len(json.loads(tab.effects["Download"][1])["games"]) == 1
    assert (
        "Left out: 1. Game 2: It was saved by a newer"
        in Tab().open_file(tab.effects["Download"].text.encode()).text
    )
