"""A slice of the simulated rooms. `simulate` itself asserts that all devices agree."""

from collections import Counter

import pytest

from tests.rooms.simulation import simulate

ROOMS, SLICE = 200, 50


@pytest.mark.parametrize("first", range(0, ROOMS, SLICE))
def test_all_devices_agree_and_no_sent_turn_is_lost(first):
    seen = sum(map(simulate, range(first, first + SLICE)), Counter())
    assert [each for each in seen if each.startswith("lost")] == []
    assert seen["turns"] > 5 * SLICE
    assert all(seen[each] for each in ("back", "rematch", "computer", "seal", "open", "lies"))
