"""What Niagara's board and prompt show."""

import re
from itertools import combinations, product
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.draw.markup import el, join
from grandtour.draw.scene import Event, Scene
from grandtour.games import drawing_for
from grandtour.games.niagara.board import PLACES
from grandtour.games.niagara.drawing.geometry import CENTRES, HEIGHT, LIP, SITES, WIDTH, half_width
from grandtour.games.niagara.drawing.motion import motion
from grandtour.games.niagara.drawing.words import risks
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import CLOUD
from tests.games.niagara.positions import RULES, after, before_flow, turn, whole_game
from tests.playing import decisions, random_match, some

DRAWING = drawing_for(RULES)
NAMES = ("Ana", "Ben", "Cleo")


def scene_of(state, *picked, rules=RULES):
    view, names = rules.view(state, None), [*NAMES, "Dev", "Eli"][: rules.players]
    return Scene(view, names, None, state.seat, picked=picked, offer=rules.offer(view, picked))


def tree(*content):
    return ElementTree.fromstring(el("div", content))


def targets(scene):
    groups = tree(DRAWING.board(scene)).find(".//*[@id='n-targets']")
    return {group[0].get("data-pick"): group for group in groups}


def event(state, text):
    return Event(1, state.seat, state, RULES.parse(text), after(state, text))


def told(state, text):
    lines = DRAWING.tell(event(state, text), [join(name) for name in NAMES])
    return ["".join(tree(line).itertext()) for line in lines]


def test_each_outcome_shows_its_sum():
    found = targets(scene_of(turn(5, "6R", "dock"), "canoe a"))
    shown = {pick: [text.text for text in group.iter("text")] for pick, group in found.items()}
    assert shown == {
        "to 1": ["5 upstream"],
        "to 3": ["load blue 2 + 3 up = 5", "3 up + load purple 2 = 5"],
    }
    assert "load blue 2 + 3 upstream = 5" in found["to 3"][0].get("aria-label")


def test_a_tag_covers_no_site_warning_card_or_other_tag():
    def apart(one, other):
        return any(a[n] + a[n + 2] <= b[n] for a, b in ((one, other), (other, one)) for n in (0, 1))

    fixed = [(x - 52, y - 33, 104, 66) for x, y in SITES]
    fixed += [(x - half_width(n) - 10, y + 5, 72, 22) for n, (x, y) in enumerate(CENTRES[1:-1], 1)]
    for card, place, cargo in product(range(1, 7), PLACES[1:-1], ("", " purple")):
        board = tree(DRAWING.board(scene_of(turn(card, place + cargo, "fallen", "6L pink"))))
        tags = [
            tuple(float(tag.get(side)) for side in ("x", "y", "width", "height"))
            for tag in board.iterfind(".//*[@class='tag']")
        ]
        spots = [
            re.findall(r"[\d.]+", g.get("transform")) for g in board.find(".//*[@id='n-cards']")
        ]
        cards = [(float(x) - 16, float(y) - 21, 32, 42) for x, y, *_ in spots[:-1]]
        assert len(cards) == 3
        assert all(apart(*pair) for pair in (*combinations(tags, 2), *product(tags, fixed + cards)))
        assert all(x + wide <= WIDTH and y + high <= HEIGHT for x, y, wide, high in tags)


def test_only_an_outcome_that_steals_is_marked():
    found = targets(scene_of(turn(1, "4", "fallen", "3 blue", "5 pink")))
    marked = [pick for pick, to in found.items() if to.find(".//*[@class='n-steal']") is not None]
    assert (marked, list(found)) == (["to 3"], ["to 3", "to 5"])


def test_risks_follow_from_the_cards_turned_up():
    def at_risk(state):
        return {PLACES[space]: tuple(risk) for space, risk in risks(state).items()}

    # After a 1, two clouds could still make the flow 3, or stop it.
    assert at_risk(turn(1)) == {"6L": (3, False), "7L": (1, False), "7R": (2, False)}
    assert at_risk(before_flow((2, 6, 6))) == {"7L": (1, True), "7R": (2, True)}


def test_the_drawing_takes_no_notice_of_a_secret_that_it_is_given():
    state = turn(3, "4")
    other = state._replace(cards=(3, 1, CLOUD))
    assert risks(state) == risks(other)
    for seat in range(3):
        holdings = {DRAWING.holdings(Scene(each, NAMES), seat) for each in (state, other)}
        assert len(holdings) == 1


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
            "Ana paddled up from 4 to 3 and stole blue from Ben.",
        ),
    ],
)
def test_the_log_tells_a_move(state, move, words):
    assert told(state, move) == [words]


def test_the_log_tells_the_flow():
    assert told(before_flow((2, CLOUD, 6), "7L pink", weather=-1), "flow") == [
        "The river ran 1 space: lowest card 2, weather −1.",
        "Ana lost a canoe over the falls, and its pink gem went back to its site.",
        "Round 2. The life ring goes to Ben.",
    ]


@pytest.mark.parametrize("match", [lambda: whole_game(5, 3), lambda: random_match("niagara", 1)])
def test_every_pick_on_offer_has_a_control(match):
    for moment in some(decisions(match()), 70):
        rules, runs = moment.rules, [()]
        drawing = drawing_for(rules)
        for run in runs:
            scene = scene_of(moment.state, *run, rules=rules)
            page = tree(drawing.board(scene), drawing.controls(scene), drawing.prompt(scene))
            shown = {node.get("data-pick") for node in page.iterfind(".//*[@data-pick]")}
            assert shown == set(scene.offer)
            runs += [(*run, pick) for pick, move in scene.offer.items() if move is None]
        for node in page.iterfind(".//*[@data-why]"):
            assert drawing.why_not(scene, node.get("data-why")).endswith(".")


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
    assert "steal purple" in page
    assert "data-pick" not in page


def test_the_rules_page_says_where_a_thief_stops_and_where_a_payment_goes():
    page = drawing_for(RULES).rules_page()
    assert "on the same space as another player" in page  # N25: the next space will not do.
    assert "the canoe returns to the dock, and the gem to its site" in page  # N36
