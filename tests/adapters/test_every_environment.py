"""What must hold of any game in PettingZoo."""

import pickle
from random import Random
from xml.etree import ElementTree

import pytest

import grandtour
from tests.adapters.walks import frozen_match
from tests.playing import decisions, random_match

conformance = pytest.importorskip("pettingzoo.test")
pettingzoo = pytest.importorskip("grandtour.adapters.pettingzoo")

pytestmark = [
    pytest.mark.parametrize("game", grandtour.GAMES),
    # PettingZoo's own games with masks are excused from these by name.
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably"),
]


def make(game, seed=1, **settings):
    rules = random_match(game, seed, 0).rules
    env = pettingzoo.env(game, rules.players, rules.options, **settings)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    return env


def play(env, picks, seed=0):
    rng = Random(seed)
    for _ in env.agent_iter(picks):
        seen, _, ended, cut_short, _ = env.last()
        env.step(None if ended or cut_short else rng.choice(seen["action_mask"].nonzero()[0]))


@pytest.mark.parametrize("seed", range(3))
def test_it_passes_pettingzoos_own_tests(game, seed):
    conformance.api_test(make(game, seed, max_length=120), num_cycles=100)
    conformance.seed_test(lambda: make(game, seed), num_cycles=15)


def test_the_end_of_a_sensible_game_passes_them_too(game):
    late = decisions(frozen_match(game))[-1]
    env, ends = pettingzoo.from_match(late), []
    reset, step = env.reset, env.step
    env.reset = lambda seed=None, options=None: reset(seed, {"match": late})
    env.step = lambda action: (step(action), ends.extend(env.terminations.values()))[0]
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    conformance.api_test(env, num_cycles=30)
    assert any(ends)


def test_numpys_numbers_set_a_game_up(game):
    whole = pytest.importorskip("numpy").int64
    rules = random_match(game, 1, 0).rules
    options = {name: whole(v) if type(v) is int else v for name, v in rules.options.items()}
    env = pettingzoo.env(game, whole(rules.players), options, max_length=whole(30))
    env.reset(whole(1))
    assert env.to_match().rules == rules


def test_options_that_are_no_mapping_are_refused(game):
    with pytest.raises(grandtour.SetupError, match="as a mapping"):
        pettingzoo.env(game, options=["width"])


def test_a_match_that_is_too_long_is_refused(game):
    with pytest.raises(grandtour.SetupError, match=r"more than 3 picks\. Raise max_length"):
        pettingzoo.from_match(frozen_match(game), max_length=3)


def test_a_seed_repeats_this_game_and_the_next(game):
    def links(seed):
        env = make(game)
        for each in seed, None:
            env.reset(each)
            play(env, 30)
            yield env.to_match().link()

    first, second = links(1)
    assert [first, second] == list(links(1))
    assert len({first, second, *links(2)}) == 4


def test_the_last_move_of_a_match_pays_its_winners(game):
    match = frozen_match(game)
    last = decisions(match)[-1]
    env = pettingzoo.from_match(last, seed=0)
    assert env.to_match().link() == last.link()
    for action in env.actions_for(match.rules.write(match.steps()[last.length])):
        masks = [env.observe(agent)["action_mask"] for agent in env.agents]
        assert [seat for seat, mask in enumerate(masks) if mask.any()] == [last.to_move]
        assert masks[last.to_move][action]
        env.step(action)
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], ended, cut_short, _ = env.last()
        assert (ended, cut_short) == (True, False)
        env.step(None)
    assert sum(rewards.values()) == pytest.approx(0)
    paid = [seat for seat, agent in enumerate(env.possible_agents) if rewards[agent] > 0]
    assert tuple(paid) == match.winners


def test_a_game_that_is_cut_short_pays_nothing(game):
    env = make(game, max_length=3)
    env.reset(0)
    play(env, 3)
    assert all(env.truncations.values())
    assert not any([*env.terminations.values(), *env.rewards.values()])
    assert grandtour.load(env.to_match().link()).moves()


def test_a_copy_goes_on_in_the_same_way(game):
    env = make(game)
    env.reset(5)
    play(env, 4)
    other = pickle.loads(pickle.dumps(env))
    play(env, 30)
    play(other, 30)
    assert other.to_match() == env.to_match()


def test_it_renders_what_an_onlooker_sees(game, capsys):
    match = decisions(frozen_match(game))[4]
    assert pettingzoo.from_match(match, render_mode="ansi").render() == str(match)
    svg = pettingzoo.from_match(match, render_mode="svg").render()
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    env = pettingzoo.from_match(match, render_mode="human")
    play(env, 1)
    assert capsys.readouterr().out.startswith(str(env.to_match()))
