"""Parameters, refusals, and what happens without the extras."""

import doctest
import os
import pickle
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import grandtour
from grandtour.adapters.tree import payoffs
from grandtour.games.steam.mapfile import built_in_text
from grandtour.site import sources
from tests.core.tiny import Tiny

ROOT = Path(__file__).parents[2]


@pytest.fixture
def pyspiel():
    pytest.importorskip("grandtour.adapters.openspiel")
    return import_module("pyspiel")


@pytest.fixture
def pettingzoo():
    return pytest.importorskip("grandtour.adapters.pettingzoo")


def python(code):
    env = os.environ | {"PYTHONPATH": str(ROOT / "pylib")}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_site_has_none_of_it():
    assert [name for name in sources.app() if "adapters" in name] == []
    assert "adapters" not in python("import sys, grandtour; print(list(sys.modules))")


@pytest.mark.parametrize(("extra", "module"), [("openspiel", "pyspiel"), ("pettingzoo",) * 2])
def test_a_missing_extra_is_named(extra, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, f"grandtour.adapters.{extra}", raising=False)
    with pytest.raises(ModuleNotFoundError, match=rf'pip install "\.\[{extra}\]"'):
        import_module(f"grandtour.adapters.{extra}")


def test_another_process_opens_a_pickled_state_and_ends_cleanly(pyspiel):
    state = pyspiel.load_game("grandtour_queensland").new_initial_state().child(5)
    assert python(f"import pickle; print(pickle.loads({pickle.dumps(state)}).history())") == "[5]\n"


def test_the_manuals_examples_run(pyspiel, pettingzoo):
    manual = str(ROOT / "docs" / "research.md")
    failed, attempted = doctest.testfile(manual, module_relative=False, encoding="utf-8")
    assert attempted > failed == 0


@pytest.mark.parametrize(
    ("winners", "players", "paid"),
    [
        ((1,), 2, [-1, 1]),
        ((0, 1), 2, [0, 0]),
        ((0,), 3, [1, -0.5, -0.5]),
        ((0, 2), 3, [0.25, -0.5, 0.25]),
        ((), 3, [0, 0, 0]),
    ],
)
def test_payoffs(winners, players, paid):
    assert payoffs(winners, players) == paid


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("queensland", {"board": "X..../...../.O..."}),
        ("australia", {"windmill": True}),
        ("steam", {"map_file": built_in_text("riviera") + "\n# 100%, (sic) = 1"}),
    ],
)
def test_options_mean_the_same_and_outlast_the_games_string(pyspiel, game, options):
    loaded = pyspiel.load_game(f"grandtour_{game}", options)
    state = loaded.new_initial_state()
    saved, _ = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(loaded, state))
    for each in loaded, saved, pyspiel.load_game(str(loaded)), pickle.loads(pickle.dumps(loaded)):
        assert each.tree.rules == grandtour.new(game, options=options).rules


@pytest.mark.parametrize("motto", ["12", "1.5", "true", "a, (b) = 5%25", "é"])
def test_any_text_outlasts_the_games_string(pyspiel, motto):
    openspiel = import_module("grandtour.adapters.openspiel")
    openspiel.register(Tiny)
    match = grandtour.Match.begin(Tiny(3, {"motto": motto}, edition=1))
    assert pyspiel.load_game(str(openspiel.from_match(match).get_game())).tree.rules == match.rules


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [({"players": 7}, "3 to 6 players"), ({"map": "mars"}, "mars"), ({"max_length": 0}, "above 0")],
)
def test_wrong_parameters_are_named(pyspiel, parameters, cause):
    with pytest.raises(grandtour.SetupError, match=cause):
        pyspiel.load_game("grandtour_steam", parameters)


def test_a_wrong_action_leaves_the_state_as_it_was(pyspiel):
    state = pyspiel.load_game("grandtour_queensland").new_initial_state().child(0)
    with pytest.raises(grandtour.IllegalMoveError, match="“a1”, is not on offer to seat 1"):
        state.apply_action(0)
    assert (state.history(), len(state.legal_actions())) == ([0], 15)


def test_an_onlookers_observer_has_no_secrets(pyspiel):
    game = pyspiel.load_game("grandtour_niagara")
    start = game.new_initial_state()
    states = [start.child(action) for action in start.legal_actions()]
    for private, different in ("NONE", 1), ("SINGLE_PLAYER", 7):
        for recalls, public in (False, True), (True, True), (False, False):
            kind = pyspiel.IIGObservationType(
                perfect_recall=recalls,
                public_info=public,
                private_info=getattr(pyspiel.PrivateInfoType, private),
            )
            observer = game.make_py_observer(kind)
            seen = {observer.string_from(state, start.current_player()) for state in states}
            assert len(seen) == different


@pytest.mark.parametrize(
    ("action", "cause"),
    [(0, "not on offer"), (16, "from 0 to 15"), (-1, "from 0"), (1.0, "whole"), (None, "whole")],
)
def test_a_wrong_action_leaves_the_environment_as_it_was(pettingzoo, action, cause):
    match = grandtour.new("queensland").play("a1")
    env = pettingzoo.from_match(match)
    with pytest.raises(grandtour.IllegalMoveError, match=cause):
        env.step(action)
    assert (env.to_match(), env.agent_selection) == (match, "player_1")


def test_an_environment_names_what_is_wrong(pettingzoo):
    env, match = pettingzoo.env("queensland"), grandtour.new("queensland").play("a1").play("b1")
    for attempt, cause in [
        (lambda: env.step(0), "reset"),
        (lambda: env.reset(options={"match": grandtour.new("niagara")}), "this environment's"),
        (lambda: pettingzoo.env("chess"), "no game"),
        (lambda: pettingzoo.env("steam", render_mode="rgb_array"), "ansi, human or svg"),
        (lambda: pettingzoo.from_match(match).render(), "render_mode"),
        (lambda: pettingzoo.from_match(match, max_length=1), "max_length"),
        (lambda: pettingzoo.from_match(match).actions_for("b1"), "already a piece"),
    ]:
        with pytest.raises(grandtour.GameError, match=cause):
            attempt()


def test_openspiels_own_algorithms_take_a_game_with_secrets(pyspiel):
    ismcts, mcts, playthrough = (
        import_module(f"open_spiel.python.algorithms.{name}")
        for name in ("ismcts", "mcts", "generate_playthrough")
    )
    game = pyspiel.load_game("grandtour_niagara(max_length=8)")
    state = game.new_initial_state()
    state.apply_action(state.string_to_action("card 3"))
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 1, 20)
    assert bot.step(state) in state.legal_actions()
    assert "IsTerminal() = True" in playthrough.playthrough(str(game), None, seed=0)
