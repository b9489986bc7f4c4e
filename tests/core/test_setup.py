"""Options, names and players."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import grandtour
from grandtour import SetupError
from grandtour.core.errors import quoted
from tests.core.tiny import Tiny, load, tiny

ROUNDS, BUST, CLOTH, MOTTO = Tiny.declared


@pytest.mark.parametrize(
    ("option", "typed", "value", "shown"),
    [
        (ROUNDS, " 012\t", 12, "12"),
        (BUST, "Yes", True, "on"),
        (BUST, " OFF", False, "off"),
        (CLOTH, "Sky-Blue ", "sky-blue", "Sky blue"),
        (MOTTO, " Fair Play ", "Fair Play", "Fair Play"),
    ],
)
def test_an_option_is_read_as_typed_and_shown_in_words(option, typed, value, shown):
    assert option.clean(option.read(typed)) == option.read(option.write(value)) == value
    assert option.show(value) == shown


@pytest.mark.parametrize(
    ("option", "values", "expected"),
    [
        (ROUNDS, [0, True, 2.0, "2", None, []], "a whole number from 1 to 99999"),
        (BUST, [1, "true", None], "true or false"),
        (CLOTH, ["red", 0, ["green"]], "green or sky-blue"),
        (MOTTO, ["a\nb", "x" * 201, "no. #1", " a", "\ud800", 5], "one line"),
    ],
)
def test_a_wrong_value_is_refused_with_what_is_allowed(option, values, expected):
    for value in values:
        with pytest.raises(SetupError, match=f"{option.name} must be {expected}"):
            Tiny(2, {option.name: value})


def test_an_option_knows_when_it_has_no_effect():
    assert [MOTTO.matters({"bust": bust}) for bust in (False, True)] == [True, False]


def test_options_cannot_be_changed_afterwards():
    given_options = {"rounds": 3}
    rules = Tiny(2, given_options)
    given_options["rounds"] = 4
    with pytest.raises(TypeError):
        rules.options["rounds"] = 5
    assert rules == Tiny(2, {"rounds": 3}) != Tiny(3, {"rounds": 3})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game “chess”. The games are: queensland"),
        ({"game": ["queensland"]}, "no game"),
        ({"players": 3}, "for 2 players, not “3”"),
        ({"players": 2.0}, "for 2 players"),
        ({"options": {"size": 3}}, "no option “size”. The options are: width"),
        ({"options": [("width", 3)]}, "mapping"),
        ({"names": "AB"}, "list of 2 names"),
        ({"players": 2, "names": ["A"]}, "list of 2 names"),
        ({"names": ["A", None]}, "must be text"),
        ({"names": ["A", "x" * 61]}, "longer than 60"),
        *(({"names": ["A", f"a{c}b"]}, "control character") for c in "\n\0\x1b\x85\u2028\ud800"),
    ],
)
def test_a_wrong_set_up_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(SetupError, match=cause):
        grandtour.new(**{"game": "queensland", **arguments})


@pytest.mark.parametrize(
    "name",
    [
        *("Zoë", "Zoe\u0308", "李雷", "مريم", "דָּוִד\u200f", "क्षमा", "👩\u200d👩\u200d👧", "🎲" * 60),
        *("<img src=x onerror=alert(1)>", "#1: a  b", "> me", "1. add", "game: x", "\ufeffA"),
        f"x#{tiny().link()}",
    ],
)
def test_a_name_stays_the_text_that_it_is(name):
    match = tiny("add", names=[name, "Player 1"])
    assert load(match.link()).names == load(match.record()).names == (name, "Player 1")


@given(st.text(st.characters(), max_size=60))
def test_any_name_is_refused_or_comes_back(name):
    try:
        match = tiny(names=[name, " "])
    except SetupError:
        assert not name.isprintable()
    else:
        assert match.names == (name.replace("\xa0", " ").strip() or "Player 1", "Player 2")
        assert load(match.link()) == load(match.record()) == match


def test_only_a_seat_at_the_table_can_be_a_bot():
    setup = tiny(players=3).setup
    assert setup.with_bots({1: "easy"}).humans == {0, 2}
    with pytest.raises(SetupError, match="Seats go from 0 to 2"):
        setup.with_bots({3: "easy"})


def test_input_is_quoted_short_and_harmless():
    assert quoted("a\x1b[2J\ud800") == "“a [2J ”"
    assert quoted("x" * 99) == f"“{'x' * 40}…”"
