"""What must hold of any game in OpenSpiel."""

import copy
import pickle
from random import Random

import pytest

import grandtour
from grandtour.games import rules_of
from tests.adapters.walks import frozen_match, random_nodes
from tests.playing import decisions, random_match, some

pyspiel = pytest.importorskip("pyspiel")
openspiel = pytest.importorskip("grandtour.adapters.openspiel")

pytestmark = pytest.mark.parametrize("game", grandtour.GAMES)


def load(rules, **more):
    parameters = {"players": rules.players, **rules.options, **more}
    return pyspiel.load_game(f"grandtour_{rules.about.name}", parameters)


@pytest.mark.parametrize("seed", range(3))
def test_it_passes_openspiels_own_test(game, seed):
    loaded = load(random_match(game, seed, 0).rules, max_length=60)
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)


def test_the_end_of_a_sensible_game_passes_it_too(game):
    start = openspiel.from_match(decisions(frozen_match(game))[-4])
    length = start.node.length + 25
    start = openspiel.from_match(openspiel.to_match(start), max_length=length)
    pyspiel.random_sim_test(start.get_game(), 1, True, False, specific_initial_state=start)


def test_its_type_is_true(game):
    match = frozen_match(game)
    state = openspiel.from_match(match)
    loaded, kind = state.get_game(), state.get_game().get_type()
    hidden = any(match.rules.view(at.state, None) != at.state for at in decisions(match))
    assert (kind.information == kind.Information.IMPERFECT_INFORMATION) == hidden
    draws = sum(action.player == pyspiel.PlayerId.CHANCE for action in state.full_history())
    assert (kind.chance_mode == kind.ChanceMode.EXPLICIT_STOCHASTIC) == bool(draws)
    assert draws <= loaded.max_chance_nodes_in_history()
    assert len(state.history()) - draws <= loaded.max_game_length()
    assert [kind.min_num_players, kind.max_num_players] == [
        rules_of(game).about.players[end] for end in (0, -1)
    ]


def test_a_match_goes_in_and_comes_out(game):
    match = frozen_match(game)
    state = openspiel.from_match(match)
    assert openspiel.to_match(state).link() == match.link()
    again = load(match.rules).new_initial_state()
    for action in state.history():
        again.apply_action_with_legality_check(action)
    assert grandtour.load(openspiel.to_match(again).link()).steps() == match.steps()
    assert again.returns() == state.returns()
    assert tuple(seat for seat, got in enumerate(state.returns()) if got > 0) == match.winners


def test_chance_has_the_odds_of_the_rules(game):
    nodes = random_nodes(game, 2)
    loaded = load(nodes[0].tree.rules)
    state, rules = loaded.new_initial_state(), loaded.tree.rules
    for action in nodes[-1].actions():
        if state.is_chance_node():
            odds = rules.odds(state.node.match.state)
            whole = sum(odds.values())
            given = {state.action_to_string(each): p for each, p in state.chance_outcomes()}
            assert given == {rules.write(step): weight / whole for step, weight in odds.items()}
            assert len(given) <= loaded.max_chance_outcomes()
        state.apply_action(action)
    assert state.node.match.steps() == nodes[-1].match.steps()


def test_copies_are_alike_and_apart(game):
    node = [each for each in random_nodes(game, 3) if each.actor is not None][-1]
    state = load(node.tree.rules).state_at(node)
    _, restored = pyspiel.deserialize_game_and_state(
        pyspiel.serialize_game_and_state(state.get_game(), state)
    )
    for other in state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), restored:
        assert other.history() == state.history()
        assert other.information_state_string(1) == state.information_state_string(1)
        assert other.observation_tensor(0) == state.observation_tensor(0)
        other.apply_action(other.legal_actions()[0])
        assert state.history() == other.history()[:-1] == node.actions()
        assert state.node is node


def test_a_resampled_state_is_a_legal_game_that_looks_the_same(game):
    rng = Random(4)
    nodes = [node for node in random_nodes(game, 4) if node.actor not in (None, -1)]
    loaded = load(nodes[0].tree.rules)
    for node in some(nodes, 6):
        state = loaded.state_at(node)
        for seat in node.actor, (node.actor + 1) % loaded.num_players():
            other = state.resample_from_infostate(seat, rng.random)
            assert other.information_state_string(seat) == state.information_state_string(seat)
            assert other.observation_string(seat) == state.observation_string(seat)
            assert other.observation_tensor(seat) == state.observation_tensor(seat)
            assert other.legal_actions(seat) == state.legal_actions(seat)
            replayed = loaded.root.after(other.history())
            assert (replayed.match.state, replayed.picked) == (
                other.node.match.state,
                other.node.picked,
            )
