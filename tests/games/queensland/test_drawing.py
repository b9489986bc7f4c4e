"""Queensland's words at the table, and the analysis on its board."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.draw.drawing import layers_of
from grandtour.draw.markup import el, join
from grandtour.draw.scene import Event, Scene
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


def words(content):
    return "".join(ElementTree.fromstring(el("p", content)).itertext())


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


def test_choosing_a_piece_changes_only_the_marks_and_its_slide_is_previewed():
    runs = (), ("a1",), ("a1", "a3")
    plain, chosen, slid = (
        layers_of(drawing.board(scene))[1]
        for drawing, scene in (table("a1", "d4", picked=run) for run in runs)
    )
    assert plain["land"] == chosen["land"] == slid["land"]
    assert plain["pieces"] == chosen["pieces"]
    assert chosen["marks"].count("q-target") == 8
    assert ("piece-X-a1" in slid["pieces"], "piece-X-a3" in slid["pieces"]) == (False, True)


def test_a_lone_player_is_spoken_to():
    drawing, scene = table("a1")
    lines = drawing.in_words(replace(scene, names=("Computer", "You")))
    assert [words(line) for line in lines] == [
        "Computer has pieces on a1.",
        "You have no piece on the board.",
    ]


def test_a_seats_details_count_its_pieces_and_lines():
    drawing, scene = table("a1", "b3", "d1")
    assert words(drawing.holdings(scene, 0)) == "2 to place"
    details = words(drawing.seat_details(scene, 0))
    assert details.startswith("Playing X, with 2 pieces to place.")
    assert details.endswith("2 pointsa1–d1 +2")


def test_a_turn_has_its_squares_for_places():
    drawing, scene = table("a1", "d4")
    turn = drawing.rules.parse("a1 a4 d1")
    corners = [box[:2] for box in drawing.places(Event(3, 0, scene.state, turn, scene.state))]
    assert corners == [(0, 300), (0, 0), (300, 300)]


def test_the_rules_say_that_the_published_game_seats_more():
    assert "also seats more than two" in table()[0].rules_page()
