"""Queensland's words at the table, and the analysis on its board."""

from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.draw.markup import join
from grandtour.draw.scene import Scene
from grandtour.games import drawing_for
from tests.playing import play


def table(*moves, picked=(), values=None, exact=False, **options):
    match = play(grandtour.new("queensland", options=options), *moves)
    offer = match.rules.offer(match.state, picked)
    return drawing_for(match.rules), Scene(
        match.state,
        match.names,
        to_move=match.to_move,
        picked=picked,
        offer=offer,
        values=values or {},
        exact=exact,
    )


def shown(drawing, scene):
    """The controls by their picks, and the classes of the tags by their text."""
    shapes = list(ElementTree.fromstring(drawing.board(scene)).iter())
    controls = {shape.get("data-pick"): shape for shape in shapes}
    tags = [shape for shape in shapes if "q-value" in shape.get("class", "")]
    return controls, {"".join(tag.itertext()): tag.get("class").split()[1:] for tag in tags}


def test_exact_margins_are_written_coloured_and_spoken():
    controls, tags = shown(*table("a1", "d4", values={"a1": 2, "b1": 0, "c1": -1}, exact=True))
    assert tags == {"+2": ["q-win", "best"], "0": ["q-tie"], "−1": ["q-loss"]}
    assert [controls[pick].get("aria-label") for pick in ("a1", "b1", "c1")] == [
        "Slide the piece on a1: a win by 2",
        "Place on b1: a tie",
        "Place on c1: a loss by 1",
    ]
    assert "q-loss" in controls["c1"].get("class")


def test_estimates_are_rounded_and_marked():
    controls, tags = shown(*table(values={"a1": -0.3, "b1": -1.8}))
    assert tags == {"0?": ["q-tie", "q-estimate", "best"], "−2?": ["q-loss", "q-estimate"]}
    assert controls["b1"].get("aria-label") == "Place on b1: an estimated loss by 2"


@pytest.mark.parametrize(("exact", "count"), [(False, 4), (True, 60)])
def test_a_large_board_numbers_the_best_few_and_exact_margins_that_hide_nothing(exact, count):
    match = grandtour.new("queensland", 2, {"width": 8, "height": 8})
    for turn in "a1", "h8", "c1", "h7":
        match = match.play(turn)
    offer = match.rules.offer(match.state, ())
    values = {name: match.rules.squares.index(name) for name in offer} | {"a1": 99}
    scene = Scene(match.state, match.names, 0, 0, offer=offer, values=values, exact=exact)
    controls, tags = shown(drawing_for(match.rules), scene)
    assert len(tags) == count
    assert not {"+1", "+2"} & set(tags)  # b1 is on a line, and c1 holds a piece.
    assert "q-rank-1" in controls["a1"].get("class")
    assert "q-rank" not in controls["b1"].get("class")
    assert controls["b1"].find("title").text.endswith("win by 1")


def test_without_the_analysis_there_are_no_margins():
    controls, tags = shown(*table())
    assert (tags, controls["a1"].get("aria-label")) == ({}, "Place on a1")


@pytest.mark.parametrize("options", [{}, {"misere": True}, {"board": "X.../..../..../...."}])
def test_only_the_default_game_is_said_to_be_lost_for_the_first_player(options):
    drawing, _ = table(**options)
    assert ("loses against perfect play" in join(drawing.setup_notes())) == (not options)


def test_q17_the_prompt_says_why_a_mandatory_slide_is_skipped():
    drawing, scene = table("a1", "b2", slide="mandatory", mover="bishop")
    assert "none of your pieces can slide" in drawing.prompt(scene)
    assert "hemmed in" in drawing.why_not(scene, "a1")


def test_q3_a_slide_onto_the_opponent_is_explained():
    drawing, scene = table("a1", "a3", picked=("a1",))
    assert "Nothing is captured" in drawing.why_not(scene, "a3")
