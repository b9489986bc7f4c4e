from itertools import product

import pytest

from grandtour import GameError, LinkError
from grandtour.core.bits import BitWriter
from grandtour.core.envelope import seal
from grandtour.core.limits import MAX_NUMBER, MAX_STORED_STEPS, MAX_TEXT
from grandtour.core.link import write_link
from grandtour.core.match import Match
from grandtour.core.orders import make_order
from grandtour.core.parts import Part
from grandtour.core.setup import Series
from tests.core.tiny import Hide, Tiny, load, tiny


def packed(*fields):
    """A whole number is a number, a bool a flag, text is text, bytes a blob, a pair is bits."""
    out = BitWriter()
    writers = {int: out.number, bool: out.flag, str: out.text, bytes: out.blob}
    for field in fields:
        out.bits(*field) if isinstance(field, tuple) else writers[type(field)](field)
    return out.to_bytes()


def forged(edition=0, players=2, options=(0,), name="", parts=(), steps=(0,), game="tiny"):
    tagged = [field for tag, part in parts for field in (True, int(tag), packed(*part))]
    head = edition, players, *options, (7, 32), name, ""
    return "#" + seal(game, packed(*head, *tagged, False, *steps))


def test_a_link_written_from_the_manual_opens():
    match = load(forged(options=(2, 5, True), name="Ann", steps=(1, (0, 2))))
    assert (match.setup.id, match.rules.edition, match.names) == (7, 1, ("Ann", "Player 2"))
    assert match.options == {"rounds": 5, "bust": True, "table-cloth": "green", "motto": ""}
    assert match.steps() == ["add"]


def test_every_mix_of_parts_comes_back_from_link_and_record():
    match = tiny("roll", "hide 2", players=3, motto="Fair: play, 李")
    orders = [
        make_order(2, Hide(), {"number": 2, "shy": True}, MAX_NUMBER),
        make_order(0, Hide(), {}, None),
    ]
    for series, by_link, bots, left, bookmark in product(
        (None, Series(3, (-4, 0, MAX_NUMBER))),
        (False, True),
        ({}, {2: "easy", 0: "hard"}),
        ([], orders),
        (None, 0, 3),
    ):
        setup = match.setup._replace(series=series, by_link=by_link, bookmark=bookmark)
        full = match.with_setup(setup.with_bots(bots).with_orders(left))
        assert load(full.link()) == load(full.record()) == full


def test_a_later_order_replaces_the_earlier():
    first, second = (make_order(1, Hide(), {"number": n}, None) for n in (1, 2))
    assert tiny().setup.with_orders([first, second]).orders == (second,)


def test_no_view_shows_an_order():
    match = tiny()
    left = match.with_setup(match.setup.with_orders([make_order(1, Hide(), {}, None)]))
    assert (left.seen_by(0), str(left)) == (match.seen_by(0), str(match))


def test_a_bookmark_never_points_past_the_end_and_a_move_drops_it():
    match = tiny("add")
    marked = match.with_setup(match.setup._replace(bookmark=9))
    assert load(marked.link()).setup.bookmark == load(marked.record()).setup.bookmark == 1
    assert marked.play("add") == match.play("add")


def test_an_old_edition_is_kept():
    old = Match.begin(Tiny(2, edition=1)).play("add")
    assert [load(text).rules.edition for text in (old.link(), old.record())] == [1, 1]
    assert tiny().rules.edition == 2


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "chess"}, "newer version.*chess"),
        ({"edition": 2}, "newer version.*edition 3"),
        ({"options": (5,)}, "newer version.*options"),
        ({"options": (3, 2, False, 2)}, "newer version.*table-cloth"),
        ({"parts": [(99, ())]}, "newer version.*part"),
        ({"parts": [(Part.BOTS, (0, 4))]}, "newer version.*computer"),
        ({"parts": [(Part.ORDERS, (1, False, 1))]}, "newer version.*kind of standing order"),
        ({"parts": [(Part.ORDERS, (1, False, 0, False, 3))]}, "newer version.*settings"),
        ({"parts": [(Part.ORDERS, (MAX_NUMBER,))]}, "more standing orders"),
        ({"parts": [(Part.ORDERS, (1, False, 0, False, 1, 3))]}, "impossible.*from 1 to 2"),
        ({"parts": [(Part.SERIES, (0, False, 1, False, 1))]}, "impossible.*series"),
        ({"parts": [(Part.BY_LINK, ())] * 2}, "damaged.*out of order"),
        ({"parts": [(Part.BY_LINK, (True,))]}, "damaged"),
        ({"players": MAX_NUMBER}, "2 to 4 players"),
        ({"options": (1, 0)}, "impossible.*rounds"),
        ({"name": "x" * 61}, "longer than 60"),
        ({"name": "a\nb"}, "line break"),
        ({"steps": (MAX_STORED_STEPS + 1,)}, "too many steps"),
        ({"steps": (50,)}, "damaged.*end too early"),
        ({"steps": (0, True)}, "damaged.*goes on"),
    ],
)
def test_hostile_contents_are_refused_with_their_cause(fields, cause):
    with pytest.raises(LinkError, match=cause):
        load(forged(**fields))


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["add", "show"], "Step 2 of this link, “show”, is illegal. You cannot do that now."),
        (["roll", "add"], "Step 2 .* draw or roll must come here"),
        (["die 1"], "Step 1 .* illegal"),
        (["roll"], "stops before a draw or roll"),
        (["hide 1", "hide 1", "show", "add"], "Step 4 .* over"),
    ],
)
def test_an_illegal_step_is_named(steps, cause):
    with pytest.raises(LinkError, match=cause):
        load(write_link(tiny(rounds=1).setup, steps))


def test_only_text_within_the_limit_is_read():
    with pytest.raises(GameError, match="limit is 2,000,000"):
        load(tiny().link() + " " * MAX_TEXT)
    with pytest.raises(GameError, match="is text"):
        load(tiny().link().encode())
