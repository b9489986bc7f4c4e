"""What the page shows and says."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from grandtour.core.rules import CHANCE
from grandtour.draw.markup import join
from grandtour.draw.scene import Event, Scene, event_between
from grandtour.games import drawing_for
from grandtour.games.australia.board import BASE_KEYS, REGION_KEYS
from grandtour.games.australia.drawing.geometry import PLACES, WHOLE, reach
from grandtour.games.australia.picks import BASE_OF
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, Source
from grandtour.ui.play.lesson import Lesson
from tests.games.australia.positions import B, C, Position, whole_game, windmill_position
from tests.playing import some
from tests.reading import text

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed")


def scene_of(rules, state, *picked):
    view = rules.view(state, state.seat)
    earlier = [rules.offer(view, picked[:depth]) for depth in range(len(picked))]
    return Scene(
        view,
        NAMES[: rules.players],
        state.seat,
        state.seat,
        picked=picked,
        offer=rules.offer(view, picked),
        instead={pick: move for offer in earlier for pick, move in offer.items()},
    )


def shown(position, part, *picked):
    scene = scene_of(position.rules, position.state, *picked)
    return join(getattr(drawing_for(position.rules), part)(scene))


def capricornia():
    bases = {"townsville": (B, 1), "tambo": (B, 1), "bundaberg": (C, 2)}
    return Position("capricornia", "red-2", bases, {"capricornia": 6}, money=(4, 0, 0))


def test_a_region_shows_how_near_its_projects_are():
    board = shown(capricornia(), "board")
    words = "Capricornia, grey. Nature: 1 base empty. Industry: 4 of 6 rangers."
    assert f"{words}Capricornia3/44/6" in text(board)
    assert "Industry: face down, 3 rangers.Darling Downs2/43/?" in text(board)


def test_cost_and_points_are_shown_before_a_move_is_confirmed():
    assert text(shown(capricornia(), "controls", "red-2", "hughenden")).endswith(
        "2 at Hughenden. Pay $3, take $2: you will have $3. "
        "Capricornia nature: Ana +5, Ben +2, Cy +2 "
        "Capricornia industry: Ana +5, Ben +2, Cy +2 Place"
    )
    moved = text(shown(capricornia(), "controls", "move", "tambo", "s1"))
    assert moved == "Tambo to Ship 1. You will have $0. Nothing scores. Pay $4"


def test_a_flight_shows_the_odds_of_scoring_at_once():
    controls = shown(Position(bases={"eden": (B, 5)}, up={"tanami": 5}), "controls", "gippsland")
    assert "3 of the 23 face down show 5" in text(controls)


def test_a_preview_includes_the_windmill_and_the_end_of_the_game():
    position = windmill_position("pilbara", "orange-4", piles=(0, 0, 0, 0), actions=1, track=(B,))
    controls = text(shown(position, "controls", "orange-4", "track-2"))
    assert "Windmill scoring: Ana +2, Ben +1 This ends the game." in controls


def test_a_preview_shows_the_new_standing_on_the_ranger_track():
    position = windmill_position("pilbara", "orange-4", track=(B,), windmill_value=5)
    controls = text(shown(position, "controls", "orange-4", "track-2"))
    assert "If the windmill scored now: Ana +5, Ben +2" in controls


def callouts(rules, scene):
    return re.findall('class="au-callout[^>]*>([^<]*)', drawing_for(rules).board(scene))


def test_the_suggested_region_is_outlined_and_named():
    position = capricornia()
    for picked, pick in ((), "pilbara"), (("pilbara",), "confirm"):
        scene = replace(scene_of(position.rules, position.state, *picked), suggested=pick)
        assert callouts(position.rules, scene) == ["Pilbara"]
        assert "au-advised" in drawing_for(position.rules).board(scene)


def test_a_region_where_a_plane_has_just_landed_is_named():
    rules, before = capricornia().rules, capricornia().state
    flight = rules.parse("fly tanami")
    event = Event(1, 0, before, flight, rules.apply_unchecked(before, flight))
    assert callouts(rules, Scene(event.after, NAMES[:3], recent=[event])) == ["Tanami"]


def test_regions_give_up_their_names_while_a_base_is_chosen():
    board = shown(capricornia(), "board", "red-2")
    assert set(re.findall(r"au-name.>([^<]*)", board)) == {""}
    assert "Hughenden" in board.partition("au-wanted")[2]


def test_the_bases_of_the_tasman_sea_have_room_for_a_finger():
    assert min(reach(BASE_OF[key]) for key in ("s4", "tweed-heads")) > 40


@pytest.mark.parametrize(
    ("fields", "on_map", "in_words"),
    [
        ({}, "scores in 7", "after 7 more projects, and as the game ends"),
        ({"piles": (0, 0, 0, 0), "hands": ((), (), ())}, "at the end", "scores as the game ends"),
        ({"phase": Phase.OVER}, "all scored", "has scored for the last time"),
    ],
)
def test_the_windmill_says_when_it_next_scores(fields, on_map, in_words):
    position = windmill_position("pilbara")
    drawing, scene = (
        drawing_for(position.rules),
        Scene(position.state._replace(**fields), NAMES[:3]),
    )
    assert on_map in drawing.board(scene)
    assert "our own design" in drawing.board(scene)
    assert in_words in join(drawing.in_words(scene))
    assert "Key to the map" in [panel.title for panel in drawing.panels(scene)]


def test_a_card_without_rangers_is_confirmed_away_from_where_place_comes():
    words = text(shown(capricornia(), "controls", "red-2"))
    assert "Take $2 onlyWith no rangers placed" in words


def test_the_map_closes_in_on_the_bases_for_a_card():
    def focus(*picked):
        board = ElementTree.fromstring(shown(capricornia(), "board", *picked))
        return tuple(map(float, board.get("data-focus").split()))

    left, top, width, height = focus("red-2")
    x, y = PLACES[BASE_OF["hughenden"]]
    assert left < x < left + width < left + WHOLE[2] / 2
    assert top < y < top + height
    assert focus() == focus("tanami") == WHOLE


@pytest.mark.parametrize("options", [{}, Australia.presets[3].options], ids=["basic", "published"])
def test_each_offered_pick_is_on_the_page_and_all_else_says_why_not(options):
    match = whole_game(3, **options)
    rules, drawing = match.rules, drawing_for(match.rules)
    for before, after in some([p for p in match.history() if p[0].to_move != CHANCE], 30):
        run = rules.picks(before.state, after.step)
        for depth in range(len(run)):
            scene = scene_of(rules, before.state, *run[:depth])
            page = join(drawing.board(scene), drawing.prompt(scene), drawing.controls(scene))
            picks = set(re.findall('data-pick="([^"]*)"', page))
            assert set(scene.offer) <= picks <= {*scene.offer, *scene.instead}
            for key in {*REGION_KEYS, *BASE_KEYS} - picks:
                assert f'data-why="{key}"' in page
                assert drawing.why_not(scene, key).endswith("."), (scene.picked, key)


def test_the_log_accounts_for_every_point():
    match = whole_game(4, windmill=True)
    drawing, names = drawing_for(match.rules), [join(name) for name in NAMES]
    lines = [line for pair in match.history() for line in drawing.tell(event_between(*pair), names)]
    log = text(join(lines))
    told = [sum(map(int, re.findall(rf"{name} \+(\d+)", log))) for name in NAMES[:4]]
    assert told == list(match.state.points)
    account = drawing.outcome(Scene(match.state, NAMES[:4]))
    totals = re.findall(r"<td>(\d+)</td></tr>", account)
    assert list(map(int, totals)) == sorted(match.scores, reverse=True)


def test_the_rules_page_is_worded_for_the_options():
    default, published = (
        text(drawing_for(Australia(2, Australia.presets[n].options)).rules_page()) for n in (0, 3)
    )
    for words in "from any bases", "any player’s ranger", "8 cards each":
        assert words in default
        assert words not in published
    for words in "$2 more", "round is played out", "ranger track":
        assert words in published
        assert words not in default
    assert "The board is our own design" in default


def test_the_lesson_scores_as_it_says():
    match = Lesson.of("australia").whole.match
    awards = [award for _, after in match.history() for award in after.state.awards][::-1]
    assert [award.points for award in awards] == [(7, 0), (9, 2), (8, 6), (5, 4), (7, 0)]
    assert awards[2].source is Source.NATURE


@pytest.mark.parametrize(
    ("points", "money", "told"),
    [((9, 8, 0), (1, 2, 0), True), ((9, 9, 0), (1, 1, 0), False), ((9, 1, 0), (2, 1, 0), False)],
)
def test_the_account_speaks_of_the_tie_break_only_when_it_decides(points, money, told):
    position = Position(points=points, money=money, phase=Phase.OVER)
    account = drawing_for(position.rules).outcome(Scene(position.state, NAMES[:3]))
    assert ("more dollars" in account) == told
