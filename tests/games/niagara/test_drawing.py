"""What Niagara's board and prompt show."""

from dataclasses import replace
from itertools import combinations, product
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.draw.boxes import overlap
from grandtour.draw.drawing import layers_of
from grandtour.draw.markup import el, join, translate
from grandtour.draw.scene import Event, Scene
from grandtour.draw.words import player_name
from grandtour.games import drawing_for
from grandtour.games.niagara.board import DOCK, FALLEN, PLACES, SPACES
from grandtour.games.niagara.current import flow_of, shifts
from grandtour.games.niagara.drawing.forecast import forecast_for
from grandtour.games.niagara.drawing.geometry import (
    BOXES,
    FLOW_SIGN,
    HEIGHT,
    LIP,
    SITES,
    WEATHER_SIGN,
    WIDTH,
    berths,
    spare_berth,
)
from grandtour.games.niagara.drawing.motion import motion
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import CARDS, CLOUD, HIDDEN
from tests.games.niagara.positions import RULES, after, before_flow, position, turn, whole_game
from tests.playing import decisions, random_match, some

DRAWING = drawing_for(RULES)
NAMES = ("Ana", "Ben", "Cleo")


def scene_of(state, *picked, rules=RULES):
    view, names = rules.view(state, None), [*NAMES, "Dev", "Eli"][: rules.players]
    offer = drawing_for(rules).offer(view, picked)
    return Scene(view, names, None, state.seat, picked=picked, offer=offer)


def tree(*content):
    return ElementTree.fromstring(el("div", content))


def text_of(*content):
    return "".join(tree(content).itertext())


def marked(scene, cls):
    """The shapes of this class among the board's marks."""
    marks = tree(layers_of(DRAWING.board(scene))[1]["marks"])
    return [shape for shape in marks.iter() if cls in shape.get("class", "").split()]


def event(state, text):
    return Event(1, state.seat, state, RULES.parse(text), after(state, text))


def told(state, text, names=NAMES):
    lines = DRAWING.tell(event(state, text), [player_name(n, s) for s, n in enumerate(names)])
    return [text_of(line) for line in lines]


def test_a_place_previews_its_likeliest_plan_and_another_can_be_chosen():
    state = turn(5, "6R", "dock")
    assert DRAWING.offer(state, ("canoe a",)) == {"to 1": None, "to 3": None}
    for plan, move, words in [
        ((), "a load blue to 3", "load blue and paddle to 3?"),
        (("paddle load purple",), "a to 3 load purple", "paddle to 3 and load purple?"),
    ]:
        scene = scene_of(state, "canoe a", "to 3", *plan)
        assert RULES.write(scene.offer["confirm"]) == move
        assert text_of(DRAWING.prompt(scene)) == words


def test_a_plan_that_only_drops_the_gem_is_not_the_first_shown():
    state = turn(6, "3 blue", "fallen")
    assert RULES.write(DRAWING.offer(state, ("to dock",))["confirm"]) == "a to dock"


def test_a_swap_is_pictured_at_the_bank():
    scene = scene_of(turn(6, "7L purple", "fallen"), "to 5", "unload load pink paddle")
    assert text_of(DRAWING.prompt(scene)) == "swap purple for pink and paddle to 5?"
    unloaded, loaded = marked(scene, "n-carried")
    for arrow, colour in (unloaded, "purple"), (loaded, "pink"):
        assert arrow.find(f".//*[@class='n-gem {colour}']") is not None
        x, y = map(float, arrow[-1].get("transform").split("(")[1].split(")")[0].split(","))
        assert abs(x - SITES[4][0]) < 20 > abs(y - SITES[4][1])
    assert (unloaded.get("class"), loaded.get("class")) == ("n-carried", "n-carried loads")


@pytest.mark.parametrize(
    ("state", "place", "words", "outlines"),
    [
        (turn(6, "4 pink", "fallen"), "dock", "On the dock it is safe from the river.", []),
        (turn(1, "2", "fallen"), "1", "will leave it anywhere from 1 to 4.", ["2", "3", "4"]),
        (turn(1, "4", "fallen"), "5", "will leave it on 5, 6L or 7L.", ["6L", "7L"]),
        (turn(1, "5", "fallen"), "6L", "falls if the river runs 3 or more.", ["7L", "fallen"]),
        (
            turn(1, "6L", "fallen", weather=2, ring=1, hands=(254, 8, 8)),
            "7L",
            "will take it over",
            ["fallen"],
        ),
    ],
)
def test_the_preview_shows_where_the_river_may_leave_the_canoe(state, place, words, outlines):
    scene = scene_of(state, f"to {place}")
    assert words in text_of(DRAWING.controls(scene))
    assert len(marked(scene, "n-adrift")) == len(outlines)
    assert len(marked(scene, "fallen")) == ("fallen" in outlines)
    for space in set(outlines) - {"fallen"}:
        assert translate(*spare_berth(PLACES.index(space))) in DRAWING.board(scene)


@pytest.mark.parametrize(("card", "weather", "arm"), [(1, 0, 0), (3, -1, 1), (6, 2, 0)])
def test_the_forecast_is_all_that_the_hidden_cards_can_bring_about(card, weather, arm):
    def endings(cards, place):
        weathers = {weather}
        for _ in range(cards.count(CLOUD)):
            weathers = {now + by for now in weathers for by in shifts(now)}
        return [before_flow(cards, place, weather=now, arm=arm) for now in weathers]

    ahead = forecast_for(RULES.view(turn(card, "3", weather=weather, arm=arm), 0), 0)
    for place in PLACES[1:FALLEN]:
        states = [
            end for others in product(CARDS, CARDS) for end in endings((card, *others), place)
        ]
        assert set(ahead.flows) == set(map(flow_of, states))
        assert set(ahead.ends(PLACES.index(place))) == {after(s, "flow").places[0] for s in states}


def test_the_places_fit_a_finger_in_the_smallest_window_and_nothing_overlaps():
    scale = min(320 / WIDTH, 300 / HEIGHT)
    assert min(min(box[2:]) for box in BOXES[:FALLEN]) * scale >= 42
    boxes = [*BOXES, FLOW_SIGN, WEATHER_SIGN, *((x - 34, y - 21, 68, 42) for x, y in SITES)]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


@pytest.mark.parametrize("canoes", [6, 8, 10])
def test_every_canoe_has_room_in_one_place_and_leaves_the_spare_berth_free(canoes):
    for place in DOCK, *SPACES:
        across = sorted(x for x, _ in berths((place,) * canoes))
        assert len(set(across)) == canoes
        assert BOXES[place][0] + 9 <= across[0] < across[-1] <= spare_berth(place)[0] - 18


def test_only_a_canoe_that_can_be_robbed_is_marked():
    scene = scene_of(turn(1, "4", "fallen", "3 blue", "5 pink"))
    labels = {to.get("data-pick"): to.get("aria-label") for to in marked(scene, "n-target")}
    assert len(marked(scene, "n-steal")) == 1
    assert "steal Ben’s blue" in labels["to 3"]
    assert "steal" not in labels["to 5"]


def test_risks_follow_from_the_cards_turned_up():
    def at_risk(state):
        risks = {PLACES[space]: forecast_for(state, None).risk(space) for space in SPACES}
        return {space: tuple(risk) for space, risk in risks.items() if risk}

    # After a 1, two clouds could still make the flow 3, or stop it.
    assert at_risk(turn(1)) == {"6L": (3, False), "7L": (1, False), "7R": (2, False)}
    assert at_risk(before_flow((2, 6, 6))) == {"7L": (1, True), "7R": (2, True)}
    words = text_of(DRAWING.board(scene_of(turn(1))))
    assert "The river will run0 to 3spaces" in words
    assert "falls if river runs 3+" in words


def test_the_drawing_takes_no_notice_of_a_secret_that_it_is_given():
    def shown(state):
        scene = replace(scene_of(state, "canoe a", "to 1"), state=state, viewer=0)
        seats = [(DRAWING.holdings(scene, s), DRAWING.seat_details(scene, s)) for s in range(3)]
        return DRAWING.board(scene), DRAWING.controls(scene), seats, list(DRAWING.panels(scene))

    state = turn(3, "4")
    assert shown(state) == shown(state._replace(cards=(3, 1, CLOUD)))


def test_a_viewer_sees_their_own_card_and_the_forecast_counts_it():
    state = position(cards=(0, 1, HIDDEN))
    own, other = (Scene(state, NAMES, viewer) for viewer in (1, 0))
    assert "The 1, face down." in text_of(DRAWING.seat_details(own, 1))
    assert "A card, face down." in text_of(DRAWING.seat_details(other, 1))
    assert "The river will run 0 to 3 spaces." in DRAWING.in_words(own)
    assert "The river will run 0 to 8 spaces." in DRAWING.in_words(other)


def test_a_step_has_its_places():
    assert DRAWING.places(event(turn(2, "5"), "a to 3")) == [BOXES[3], BOXES[5]]
    assert DRAWING.places(event(before_flow((1, 6, 6), "7L", "2"), "flow")) == [
        BOXES[3],
        BOXES[FALLEN],
    ]


def test_a_canoe_drifts_push_by_push_and_goes_over_the_lip():
    moving = motion([event(before_flow((3, 6, 6), "6L blue", "dock"), "flow")])
    heights = [frame[0][1] for frame in moving.frames]
    assert heights == sorted(heights)
    assert heights[0] < heights[4] < LIP < heights[-1]
    assert (len({frame[1] for frame in moving.frames}), moving.lost) == (1, {0: 3})


@pytest.mark.parametrize(
    ("state", "move", "words"),
    [
        (turn(5), "a to 3 load purple", "Ana launched a canoe to 3 and loaded purple."),
        (turn(6, "4"), "a load white to dock", "Ana loaded white and brought white home."),
        (turn(4, "4 pink"), "a unload load white", "Ana unloaded pink and loaded white on 4."),
        (
            turn(1, "4", "dock", "3 blue"),
            "a to 3 steal blue from 1",
            "Ana paddled up from 4 to 3 and stole Ben’s blue gem.",
        ),
    ],
)
def test_the_log_tells_a_move(state, move, words):
    assert told(state, move) == [words]


def test_the_log_tells_the_flow():
    assert told(before_flow((2, CLOUD, 6), "7L pink", weather=-1), "flow") == [
        "The river ran 1 space: lowest card 2, weather −1.",
        "Ana lost a canoe over the falls, and its pink gem went back to its site.",
        "Round 2. Ben has the life ring.",
    ]


def test_the_log_speaks_to_a_lone_player():
    names = ("Ana", "You", "Cleo")
    theft = told(turn(1, "4", "dock", "3 blue"), "a to 3 steal blue from 1", names)
    assert theft[0].endswith("stole your blue gem.")
    assert told(before_flow((2, 6, 6)), "flow", names)[-1] == "Round 2. You have the life ring."


@pytest.mark.parametrize("match", [lambda: whole_game(5, 3), lambda: random_match("niagara", 1)])
def test_every_move_and_no_other_is_reached_by_controls_that_change_only_the_marks(match):
    for moment in some(decisions(match()), 50):
        rules, runs, reached, pieces = moment.rules, [()], {}, set()
        drawing = drawing_for(rules)
        for run in runs:
            scene = scene_of(moment.state, *run, rules=rules)
            board = drawing.board(scene)
            pieces.add(layers_of(board)[1]["pieces"])
            page = tree(board, drawing.controls(scene), drawing.prompt(scene))
            shown = {node.get("data-pick") for node in page.iterfind(".//*[@data-pick]")}
            earlier = {
                pick for n in range(len(run)) for pick in drawing.offer(scene.state, run[:n])
            }
            assert set(scene.offer) <= shown <= set(scene.offer) | earlier
            runs += [(*run, pick) for pick, move in scene.offer.items() if move is None]
            reached |= {(*run, pick): move for pick, move in scene.offer.items() if move}
        legal = rules.moves(moment.state)
        assert set(reached.values()) == set(legal)
        assert all(reached[drawing.picks(moment.state, move)] == move for move in legal)
        assert len(pieces) == 1
        for node in page.iterfind(".//*[@data-why]"):
            assert drawing.why_not(scene, node.get("data-why")).endswith(".")


@pytest.mark.parametrize(
    ("gems", "words"),
    [
        ("white " * 5, "Ana collected 5 gems of one colour:"),
        ("white " * 3 + "pink " * 3 + "blue " * 2, "Ana collected 8 gems in all:"),
    ],
)
def test_the_result_counts_the_gems_that_the_winner_has(gems, words):
    scene = Scene(after(before_flow((1, 6, 6), gems=[gems]), "flow"), NAMES)
    assert words in text_of(DRAWING.outcome(scene))


def test_the_figures_of_the_rules_show_only_the_cards_turned_up():
    signs = [g for g in tree(DRAWING.rules_page()).iter("g") if g.get("class") == "n-sign"]
    values = [
        [t.text for card in g.iterfind(".//*[@class='decor']") for t in card.iter("text")]
        for g in signs[::2]
    ]
    assert values == [[], ["5"], ["1"]]


def test_the_result_says_how_the_game_was_won():
    rules = Niagara(3, {"tiebreak": "gem_value"})
    state = before_flow((1, 6, 6), gems=["white " * 4, "purple white orange blue pink"])
    scene = Scene(after(state, "flow"), NAMES)
    words = "".join(tree(drawing_for(rules).outcome(scene)).itertext())
    assert "Ana collected 4 gems of one colour, worth 8" in words
    assert "Ben collected all five colours, worth 15" in words


def test_the_rules_page_follows_the_options_and_holds_no_control():
    options = {"same_colour_target": 5, "tiebreak": "gem_value"}
    page = join(drawing_for(grandtour.new("niagara", 3, options).rules).rules_page())
    assert "5 gems of one colour" in page
    assert "most valuable" in page
    assert "n-steal" in page
    assert "data-pick" not in page


def test_the_rules_page_says_where_a_thief_stops_and_where_a_payment_goes():
    page = drawing_for(RULES).rules_page()
    assert "on the same space as another player" in page  # N25: the next space will not do.
    assert "the canoe returns to the dock, and the gem to its site" in page  # N36
