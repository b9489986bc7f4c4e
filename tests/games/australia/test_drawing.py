"""What the page shows and says."""

import re
from dataclasses import replace
from itertools import combinations, starmap
from random import Random
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.core.rules import CHANCE
from grandtour.draw.boxes import overlap
from grandtour.draw.markup import join
from grandtour.draw.scene import Event, Scene, event_between
from grandtour.games import drawing_for
from grandtour.games.australia.board import BASE_KEYS, BASES, REGION_KEYS, REGIONS
from grandtour.games.australia.drawing import labels
from grandtour.games.australia.drawing.counters import counters, open_projects
from grandtour.games.australia.drawing.geometry import PLACES, SPOTS, WHOLE, reach
from grandtour.games.australia.picks import BASE_OF, REGION_OF
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, Source
from grandtour.ui.play import picking
from grandtour.ui.play.lesson import Lesson
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table
from tests.games.australia.positions import B, C, Position, whole_game, windmill_position
from tests.playing import some
from tests.reading import text

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed")


def scene_of(rules, state, *picked):
    view, drawing = rules.view(state, state.seat), drawing_for(rules)
    earlier = [drawing.offer(view, picked[:depth]) for depth in range(len(picked))]
    return Scene(
        view,
        NAMES[: rules.players],
        state.seat,
        state.seat,
        picked=picked,
        offer=drawing.offer(view, picked),
        instead={pick: move for offer in earlier for pick, move in offer.items()},
    )


def shown(position, part, *picked):
    scene = scene_of(position.rules, position.state, *picked)
    return join(getattr(drawing_for(position.rules), part)(scene))


def capricornia():
    bases = {"townsville": (B, 1), "tambo": (B, 1), "bundaberg": (C, 2)}
    return Position("capricornia", "red-2", bases, {"capricornia": 6}, money=(4, 0, 0))


def layer(board, name):
    return next(g for g in ElementTree.fromstring(board) if g.get("data-layer") == name)


def marked(element, cls):
    return [
        each for each in element.iter() if set(cls.split()) <= set(each.get("class", "").split())
    ]


def names_at(scale, board):
    texts = marked(layer(board, "marks"), "au-label")
    return {" ".join(each.itertext()) for each in texts if float(each.get("data-from")) <= scale}


def test_progress_is_a_picture_and_the_figures_are_in_its_name():
    board = shown(capricornia(), "board")
    assert "Capricornia, grey. Nature: 3 of 4 bases. Industry: 4 of 6 rangers." in board
    assert not re.search(r"\d/[\d?]", text(board))
    pictures = counters(
        REGION_OF["capricornia"], open_projects(capricornia().state, REGION_OF["capricornia"])
    )
    assert pictures in board
    parts = [
        [path.get("d").count("A") for path in marked(ElementTree.fromstring(pictures), cls)]
        for cls in ("held", "wanting")
    ]
    assert parts == [[3, 4], [1, 2]]


def test_a_tap_brings_up_the_figures_until_the_next_pick():
    position = capricornia()
    drawing = drawing_for(position.rules)

    def callout(value, *picked):
        scene = replace(
            scene_of(position.rules, position.state, *picked), settings={"callout": value}
        )
        found = marked(layer(drawing.board(scene), "marks"), "au-callout")
        return [words for each in found for words in each.itertext()]

    assert 'data-arg="callout=capricornia"' in shown(position, "board")
    figures = ["3 of 4 bases", "4 of 6 rangers", "Each project would pay", "2", "2"]
    assert callout("capricornia") == ["Capricornia", " grey", *figures]
    assert callout("s1") == ["Ship 1", "Empty", "A ranger scores 2 points"]
    assert callout("capricornia", "red-2") == callout("nowhere") == []
    assert callout("tambo red-2", "red-2")[:2] == ["Tambo", "1 ranger"]


def test_picks_change_neither_the_land_nor_the_pieces():
    runs = (), ("tanami",), ("red-2", "hughenden"), ("move", "tambo", "s1")
    boards = [shown(capricornia(), "board", *run) for run in runs]
    for name, versions in ("land", 1), ("pieces", 1), ("marks", len(runs)):
        assert len({ElementTree.tostring(layer(board, name)) for board in boards}) == versions


def test_a_card_shows_its_gains_and_its_cost_with_their_signs():
    position = Position("pilbara", "orange-4 red-1")
    controls = text(shown(position, "controls"))
    assert "red +1 ranger, +$3 −$3 fee" in controls
    assert "orange +4 rangers, +$0 no fee" in controls


def test_cost_and_points_are_shown_before_a_move_is_confirmed():
    assert text(shown(capricornia(), "controls", "red-2", "hughenden")).endswith(
        "−$3 fee, +$2: you’ll have $3 Capricornia nature, Capricornia industry, "
        "Capricornia Ana +10 Ben +4 Cy +4 Place"
    )
    moved = text(shown(capricornia(), "controls", "move", "tambo", "s1"))
    assert moved == "Tambo to Ship 1. −$4: you’ll have $0 Nothing scores Pay $4"


def test_a_flight_shows_the_odds_of_scoring_at_once():
    controls = shown(Position(bases={"eden": (B, 5)}, up={"tanami": 5}), "controls", "gippsland")
    assert "3 in 23 to score on landing" in text(controls)


def test_a_preview_includes_the_windmill_and_the_end_of_the_game():
    position = windmill_position("pilbara", "orange-4", piles=(0, 0, 0, 0), actions=1, track=(B,))
    controls = text(shown(position, "controls", "orange-4", "track-2"))
    assert "Windmill scoring, Ana +2 Ben +1 This ends the game" in controls


def test_a_preview_shows_the_new_standing_on_the_ranger_track():
    position = windmill_position("pilbara", "orange-4", track=(B,), windmill_value=5)
    controls = text(shown(position, "controls", "orange-4", "track-2"))
    assert "The windmill would pay Ana +5 Ben +2" in controls


@pytest.mark.parametrize(
    ("hand", "run", "move"),
    [
        ("orange-1 red-4", (), "play orange-1 broome 1"),
        ("grey-1 red-4", (), "play red-4 broome 4"),
        ("orange-1 red-4", ("red-4",), "play red-4 broome 4"),
        ("orange-1 red-4", ("red-4", "place-2"), "play red-4 broome 2"),
    ],
)
def test_a_base_picked_first_takes_the_card_that_suits_it(hand, run, move):
    position = Position("pilbara", hand, money=(3, 0, 0))
    offer = scene_of(position.rules, position.state, "broome", *run).offer
    assert position.rules.write(offer["confirm"]) == move


def test_a_base_is_not_offered_first_without_a_card_that_can_place():
    for position in Position("pilbara", "red-4"), Position(None, "orange-1"):
        assert not set(scene_of(position.rules, position.state).offer) & set(BASE_KEYS)


def test_a_phone_shows_every_region_by_name_and_a_close_look_every_base():
    board = shown(Position(), "board")
    assert names_at(0.39, board) == {region.name for region in REGIONS}
    assert names_at(1, board) == {place.name for place in (*REGIONS, *BASES)}


@pytest.mark.parametrize("seed", range(3))
def test_no_two_names_overlap_at_any_scale(seed):
    bases = Random(seed).sample(range(len(BASES)), 4 * seed)
    wanted = [labels.base_label(base, -2) for base in bases]
    layout = labels.lay_out(wanted[:seed], wanted[seed:])
    for scale in (n / 100 for n in range(28, 130, 3)):
        boxes = [labels.box_of(label, scale) for label, start in layout.items() if start <= scale]
        assert not any(starmap(overlap, combinations(boxes, 2))), scale


@pytest.mark.parametrize(
    ("picked", "pick", "name"),
    [
        ((), "lake-eyre", "Lake Eyre"),
        (("tanami",), "confirm", "Tanami"),
        (("red-2",), "hughenden", "Hughenden"),
    ],
)
def test_the_suggested_place_is_named_from_afar(picked, pick, name):
    position = capricornia()
    scene = replace(scene_of(position.rules, position.state, *picked), suggested=pick)
    board = drawing_for(position.rules).board(scene)
    assert name in names_at(0.28, board)
    assert marked(layer(board, "marks"), "au-label advised")


def event_of(position, move):
    before, step = position.state, position.rules.parse(move)
    return Event(1, 0, before, step, position.rules.apply_unchecked(before, step))


def test_a_base_that_has_just_changed_is_named_with_its_change():
    position = Position("wheatbelt", "green-3")
    event = event_of(position, "play green-3 albany 3")
    board = drawing_for(position.rules).board(Scene(event.after, NAMES[:3], recent=[event]))
    assert "Albany +3" in names_at(0.4, board)


@pytest.mark.parametrize(
    ("move", "keys"),
    [
        ("fly tanami", ["tanami"]),
        ("play red-2", []),
        ("play red-2 hughenden 2", ["hughenden", "capricornia"]),
        ("move tambo s1", ["tambo", "s1"]),
    ],
)
def test_a_step_knows_where_it_happened(move, keys):
    boxes = drawing_for(capricornia().rules).places(event_of(capricornia(), move))
    for (left, top, width, height), key in zip(boxes, keys, strict=True):
        x, y = PLACES[BASE_OF[key]] if key in BASE_OF else SPOTS[REGION_OF[key]].counters
        assert 0 < x - left < width < 200
        assert 0 < y - top < height < 200


def test_a_waiting_player_sees_their_own_cards_and_only_the_backs_of_others():
    position = capricornia()
    drawing = drawing_for(position.rules)
    scene = Scene(position.rules.view(position.state, B), NAMES[:3], viewer=B, to_move=0)
    assert "a blue 2" in drawing.holdings(scene, B)
    assert "blue +2 rangers" in text(drawing.seat_details(scene, B))
    assert "1 at Tambo and 1 at Townsville" in text(drawing.seat_details(scene, B))
    assert "Your handblue +2 rangers" in text(next(iter(drawing.panels(scene))).body)
    assert "au-red" not in join(drawing.holdings(scene, 0), drawing.seat_details(scene, 0))


def test_a_player_called_you_is_spoken_to():
    position = windmill_position("pilbara", bases={"eden": (B, 2)}, track=(B,), money=(4, 0, 0))
    drawing, scene = drawing_for(position.rules), Scene(position.state, ("Ana", "You", "Cy"))
    told = drawing.tell(event_of(position, "move eden s1"), [scene.name(n) for n in range(3)])
    words = text(join(told, drawing.in_words(scene), drawing.board(scene)))
    for right in "move your ranger", "You have no plane", "(You have 1)", "Eden: your 2 rangers":
        assert right in words


def test_the_bases_of_the_tasman_sea_have_room_for_a_finger():
    assert min(reach(BASE_OF[key]) for key in ("s4", "tweed-heads")) > 40


@pytest.mark.parametrize(
    ("fields", "on_map", "in_words"),
    [
        ({}, "7 to go", "after 7 more projects, and as the game ends"),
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
    assert in_words in join(drawing.in_words(scene))
    assert [panel.title for panel in drawing.panels(scene)] == ["Cards", "Projects", "Key"]


def test_a_card_without_rangers_is_confirmed_away_from_where_place_comes():
    words = text(shown(capricornia(), "controls", "red-2"))
    assert "Only +$2With no rangers, you’ll have $6" in words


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
def test_each_offered_pick_is_on_the_page_and_every_other_place_answers_a_tap(options):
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
                if f'data-why="{key}"' in page:
                    assert drawing.why_not(scene, key).endswith("."), (scene.picked, key)
                else:
                    assert f'data-arg="callout={" ".join((key, *scene.picked))}"' in page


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
    for words in "$2 more", "One source says points", "round is played out", "ranger track":
        assert words in published
        assert words not in default
    assert "The board is our own design" in default


def test_the_manuals_figures_take_no_taps():
    assert "data-act" not in drawing_for(Australia(2)).rules_page()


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


@pytest.mark.parametrize("run", [("red-3", "mildura"), ("mildura",), ("mildura", "green-1")])
def test_another_card_keeps_the_base(run):
    match = grandtour.load("australia.1.00Ud32Uo1aHKJM1UqDKtRa0ZP0SGpdSjtjCX8Oh23an0TA")
    table = Table.open(match, Seats(frozenset({match.to_move})))
    for pick in run:
        table = picking.pick(table, pick)
    for card in ("green-1", "red-3", "green-1"):
        table = picking.pick(table, card)
        move = match.rules.write(table.scene.offer["confirm"])
        assert move == f"play {card} mildura {card[-1]}"
        assert "Mildura" in text(table.history.drawing.prompt(table.scene))
