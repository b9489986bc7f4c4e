"""What a canoe may do with a number card (N8, N13 to N27)."""

from itertools import product

import pytest

import grandtour
from grandtour.games.niagara.board import COLOURS, PLACES
from grandtour.games.niagara.state import add_gem
from tests.games.niagara.positions import RULES, after, canoes, legal, turn


def test_n8_canoes_share_a_space_and_block_nobody():
    state = after(turn(2, "1", "fallen", "2", "2", "3", "3"), "a to 3")
    assert canoes(state) == ["3", "fallen", "2", "2", "3", "3"]


def test_n13_both_canoes_on_the_river_act():
    assert legal(after(turn(1, "2", "2"), "a to 1")) == {"b to 1", "b to 3"}


def test_n13_a_canoe_on_the_dock_may_join_one_on_the_river():
    state = turn(1, "2", "dock")
    assert legal(state) == {"a to 1", "a to 3", "b to 1"}
    assert legal(after(state, "a to 1")) == {"b to 1", "stay"}
    assert legal(after(state, "b to 1")) == {"a to 1", "a to 3"}


def test_n13_the_second_canoe_may_launch_after_the_first_has_landed():
    assert legal(after(turn(1, "1", "dock"), "a to dock")) == {"b to 1", "stay"}


@pytest.mark.parametrize("move", ["a to 1", "b to 1"])
def test_n13_of_two_on_the_dock_exactly_one_is_launched(move):
    assert legal(turn(1)) == {"a to 1"}
    state = after(turn(1), move)
    assert (state.seat, canoes(state)[:2]) == (1, ["1", "dock"])


def test_n13_with_fallen_canoes():
    assert legal(turn(1, "fallen", "2")) == {"b to 1", "b to 3"}
    assert legal(turn(1, "fallen", "dock")) == {"b to 1"}
    idle = turn(1, "fallen", "fallen")
    assert (idle.seat, legal(idle)) == (1, {"reveal"})
    assert canoes(after(idle, *["reveal", "a to 4 load white"] * 2, "flow"))[2] == "5 white"


def test_n14_each_canoe_gets_the_whole_card_once_in_any_order():
    state = after(turn(3, "1", "2"), "b to dock")
    assert legal(state) == {"a to dock", "a to 4"}
    assert after(state, "a to 4").seat == 1


def test_n15_n20_from_the_dock_a_six_loads_only_after_four_steps():
    assert legal(turn(6)) == {"a to 6L", "a to 6R", "a to 4 load white"}


def test_n16_n27_landing_loses_spare_points_and_collects_the_gem():
    state = after(turn(6, "2 pink", "1"), "a to dock", "b to dock")
    assert (canoes(state)[:2], state.collected[0]) == (["dock", "dock"], (0, 0, 0, 0, 1))


def test_n17_the_two_canoes_may_go_opposite_ways():
    assert canoes(after(turn(1, "2", "2"), "a to 1", "b to 3"))[:2] == ["1", "3"]


@pytest.mark.parametrize("arm", [0, 1])
def test_n18_the_player_picks_the_arm(arm):
    assert legal(turn(1, "5", arm=arm), "a") == {"a to 4", "a to 6L", "a to 6R"}


def test_n19_no_canoe_is_paddled_over_the_falls():
    assert legal(turn(1, "7L"), "a") == {"a to 6L"}


def test_n20_a_two_may_be_spent_on_loading_alone():
    assert canoes(after(turn(2, "4"), "a load white"))[0] == "4 white"


def test_n6_both_arms_load_from_one_stock():
    state = after(turn(2, "6L", "6R"), "a load blue", "b load blue")
    assert state.sites[3] == (0, 0, 0, 5, 0)


def test_n21_an_empty_site_gives_nothing():
    state = turn(2, "3", gems=["", "purple " * 3, "purple " * 4])
    assert legal(state, "a") == {"a to 1", "a to 5"}


def test_n21_n22_an_unloaded_gem_keeps_its_colour_for_anyone_to_load():
    state = after(turn(2, "4 pink", "fallen"), "a unload", "reveal")
    assert state.sites[1] == (0, 7, 0, 0, 1)
    assert legal(state, "a to 4") == {"a to 4 load white", "a to 4 load pink"}


def test_n23_a_swap_at_one_site_takes_another_colour():
    assert "a unload load white" in legal(turn(4, "4 pink"))
    assert legal(turn(4, "4 white"), "a unload load") == set()
    state = turn(5, "6L pink")
    assert canoes(after(state, "a unload to 7L load pink"))[0] == "7L pink"


def test_n24_all_the_plans_of_a_loaded_canoe():
    assert legal(turn(5, "4 pink"), "a") == {
        *("a to dock", "a unload to 1", "a unload to 7L", "a unload to 7R"),
        *("a to 7L unload", "a to 7R unload", "a unload load white to 3"),
        *("a unload load white to 5", "a unload to 3 load purple", "a unload to 5 load orange"),
        *("a to 3 unload load purple", "a to 5 unload load orange"),
    }


DOWN = {"dock": ["1"], "5": ["6L", "6R"], "6L": ["7L"], "6R": ["7R"], "7L": [], "7R": []}
DOWN |= {str(n): [str(n + 1)] for n in range(1, 5)}
UP = {below: [above] for above, lower in DOWN.items() for below in lower} | {"dock": []}
HAS_SITE = set(DOWN) - {"dock", "1", "2"}


def plans_point_by_point(start, cargo, card):
    """The rules read a second way: spend one point at a time, with every colour at every site."""

    def go(place, held, left, way, done):
        stepped = any(word == "to" for word in done)
        if left == 0 or (stepped and place == "dock"):
            yield " ".join(f"to {place}" if word == "to" else word for word in done)
            return
        if not stepped or done[-1] == "to":
            for links in [way] if way else [UP, DOWN]:
                for to in links[place]:
                    yield from go(to, held, left - 1, links, done if stepped else [*done, "to"])
        if left >= 2 and place in HAS_SITE and not any(w.startswith("load") for w in done):
            if held:
                yield from go(place, None, left - 2, way, [*done, "unload"])
            for gem in () if held else COLOURS:
                if (done[-1], gem) != ("unload", cargo):
                    yield from go(place, gem, left - 2, way, [*done, f"load {gem}"])

    return set(go(start, cargo, card, None, ["a"]))


@pytest.mark.parametrize("cargo", [None, "white"])
def test_n24_the_plans_agree_with_spending_points_one_at_a_time(cargo):
    for start, card in product(PLACES[bool(cargo) : -1], range(1, 7)):
        state = turn(card, f"{start} {cargo or ''}".strip(), "fallen")
        for site, gem in product(range(5), repeat=2):
            state = state._replace(sites=add_gem(state.sites, site, gem))
        assert legal(state) == plans_point_by_point(start, cargo, card), (start, card)


def thefts(state):
    return {move for move in legal(state) if "steal" in move}


def test_n25_an_exact_landing_upstream_steals():
    state = after(turn(2, "5", "fallen", "3 blue"), "a to 3 steal blue from 1")
    assert canoes(state)[:3] == ["3 blue", "fallen", "3"]


@pytest.mark.parametrize(
    ("card", "thief", "victim"),
    [
        (2, "1", "3 blue"),  # downstream
        (3, "5", "3 blue"),  # passing through
        (4, "5", "3 blue"),  # its last points go on loading
        (2, "5 pink", "3 blue"),  # not empty
        (2, "3 pink", "3 blue"),  # no step
        (1, "7L", "6R blue"),  # the other arm
    ],
)
def test_n25_n26_no_steal(card, thief, victim):
    assert thefts(turn(card, thief, "fallen", victim)) == set()


def test_n26_the_thief_picks_a_victim_or_none_and_never_itself():
    state = turn(1, "4", "3 white", "3 blue", "3 pink", "3 blue", "3 blue")
    loot = {"", " steal blue from 1", " steal pink from 1", " steal blue from 2"}
    assert legal(state, "a to 3") == {f"a to 3{each}" for each in loot}


def test_n26_a_canoe_may_steal_after_unloading_first_but_not_last():
    assert thefts(turn(3, "4 pink", "fallen", "3 blue")) == {"a unload to 3 steal blue from 1"}


def test_n26_both_canoes_may_steal_in_one_turn():
    state = turn(1, "4", "4", "3 blue", "3 blue")
    state = after(state, "a to 3 steal blue from 1", "b to 3 steal blue from 1")
    assert canoes(state)[:4] == ["3 blue", "3 blue", "3", "3"]


@pytest.mark.parametrize(
    ("card", "canoe", "move", "reason"),
    [
        (6, "1", "a to 3 load purple", "comes to 4, and your card is a 6"),
        (3, "5", "a to 3", "comes to 2"),
        (2, "5", "a to dock", "comes to 5"),
        (2, "6L", "a to 6R", "other arm"),
        (2, "4", "a to 4", "turn about"),
        (2, "2", "a load purple", "only at the sites"),
        (2, "3", "a load pink", "no pink gem at the purple site"),
        (2, "3 pink", "a load purple", "must unload before"),
        (5, "3", "a load purple to 4 unload", "no gem to unload"),
        (4, "3 purple", "a unload load purple", "another colour"),
        (2, "1", "a to 3 steal blue from 1", "upstream"),
        (2, "5 pink", "a to 3 steal blue from 1", "arrive empty"),
        (2, "5", "a to 3 steal blue from 0", "your own"),
        (2, "5", "a to 3 steal blue from 4", "no canoe with a blue gem on 3"),
        (2, "5", "b to 3", "over the falls"),
        (2, "5", "stay", "a canoe must act"),
    ],
)
def test_a_refusal_names_its_cause(card, canoe, move, reason):
    with pytest.raises(grandtour.IllegalMoveError, match=reason):
        after(turn(card, canoe, "fallen", "3 blue"), move)


@pytest.mark.parametrize("text", ["", "a", "card 7", "a to 8", "a load blue to 3 load pink"])
def test_unreadable_moves(text):
    with pytest.raises(grandtour.NotationError):
        RULES.parse(text)
