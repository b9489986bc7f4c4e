from collections import Counter
from random import Random

import pytest

import grandtour
from grandtour.adapters.knowledge import recall, resample
from grandtour.adapters.tree import Tree
from tests.adapters.walks import sensible_nodes
from tests.core.tiny import tiny
from tests.playing import play, some


def node_of(match):
    return Tree(match.rules).node_of(match)


def test_a_card_that_was_turned_up_is_recalled():
    def seen(card):
        match = play(grandtour.new("niagara"), "card 1", "card 2", f"card {card}")
        return recall(node_of(match), 1), recall(node_of(match.play("reveal")), 1)

    (hidden, shown), (other_hidden, other_shown) = seen(3), seen(4)
    assert hidden == other_hidden
    assert shown != other_shown


def test_face_down_cards_are_resampled_evenly():
    node, rng = node_of(play(grandtour.new("niagara"), "card 1", "card 2")), Random(0)
    drawn = [resample(node, 0, rng).match.state.cards for _ in range(210)]
    for seat in 1, 2:
        counts = Counter(cards[seat] for cards in drawn)
        assert sorted(counts) == list(range(1, 8))
        assert max(counts.values()) < 50


@pytest.mark.parametrize("game", ["niagara", "australia"])
def test_a_resampled_history_leads_to_the_position_that_the_rules_sampled(game):
    for seed, node in enumerate(some([n for n in sensible_nodes(game) if not n.picked], 60)):
        rules, seat = node.tree.rules, seed % 2
        found = resample(node, seat, Random(seed))
        assert found.match.state == rules.sample(rules.view(node.match.state, seat), Random(seed))
        assert recall(found, seat) == recall(node, seat)


def test_rules_that_do_not_hide_their_secret_steps_are_told_so():
    with pytest.raises(NotImplementedError, match="public_step"):
        resample(node_of(tiny("hide 1")), 1, Random(0))
