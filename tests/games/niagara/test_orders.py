"""The standing order to buy a canoe back."""

import pytest

from grandtour.core.orders import make_order
from grandtour.games.niagara.state import Phase
from tests.games.niagara.positions import RULES, position

(KIND,) = RULES.order_kinds


def ordered(other_canoe, gems, **settings):
    state = position("fallen", other_canoe, gems=[gems], phase=Phase.BUY, seat=0)
    assert KIND.due(RULES, state)
    return RULES.write(KIND.move(RULES, state, make_order(0, KIND, settings, None).settings))


@pytest.mark.parametrize(
    ("buy", "with_one", "with_none"),
    [
        ("never", "pass", "pass"),
        ("stranded", "pass", "buy blue"),
        ("always", "buy blue", "buy blue"),
    ],
)
def test_n36_whether_to_buy(buy, with_one, with_none):
    assert [ordered(other, "blue", buy=buy) for other in ("3", "fallen")] == [with_one, with_none]


@pytest.mark.parametrize(
    ("gems", "paid"),
    [
        ("purple purple purple pink", "pink"),
        ("purple white orange blue blue", "blue"),
        ("white pink", "white"),
    ],
)
def test_the_spare_gem_is_the_one_that_is_needed_least(gems, paid):
    assert ordered("fallen", gems) == f"buy {paid}"
    assert ordered("fallen", gems, pay="orange") == "buy orange"


def test_n37_an_order_is_for_this_round_only_until_the_seat_has_been_asked():
    state = position(*["fallen"] * 4, phase=Phase.BUY, round=5, ring=1, seat=1)
    assert [KIND.next_round(RULES, state, seat) for seat in range(3)] == [5, 5, 6]
    assert KIND.next_round(RULES, state._replace(seat=0), 1) == 6
    assert KIND.next_round(RULES, state._replace(phase=Phase.OVER), 0) is None
