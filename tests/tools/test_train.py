"""Training learns, repeats and resumes, and the compiled games are the real ones."""

from itertools import pairwise

import numpy as np
import pytest

import grandtour
from grandtour.bots.net import Net, read_net
from grandtour.games import strategy_of
from grandtour.games.australia import steps as australian
from grandtour.games.australia.bot import judge as australia_judge
from grandtour.games.australia.state import Phase as AustralianPhase
from grandtour.games.niagara.bot.judge import Judge
from grandtour.games.niagara.bot.search import usual_moves
from grandtour.games.niagara.state import Phase
from tests.playing import decisions, moments, random_match
from tools.train import australia, command, niagara
from tools.train.compiled import prepared
from tools.train.model import Model, rounded
from tools.train.recipe import Player
from tools.train.run import Run


def random_layers(course):
    """Large enough that every input shows in the outputs."""
    rng = np.random.default_rng(0)
    model = Model([course.inputs, *course.recipe.hidden, course.outputs], rng)
    return tuple(
        ((np.rint(rng.normal(0, 0.2, w.shape) * 512) / 512).astype(np.float32), b)
        for w, b in model.layers
    )


def test_some_seconds_of_training_make_a_better_player_of_niagara(monkeypatch):
    course = niagara.COURSE
    run = Run("niagara", course, course.recipe._replace(generations=30, games=60))
    nets = [read_net(run.weights_file(course))]
    while run.generation < run.recipe.generations:
        run.advance(course)
    nets.append(read_net(run.weights_file(course)))

    own = others = 0
    for seed in range(12):
        match, trained = grandtour.new("niagara", 3, seed=seed), seed % 3
        untaught, taught = (Judge(match.rules, net) for net in nets)
        while match.to_move is not None and match.length < 400:
            judge = taught if match.to_move == trained else untaught
            monkeypatch.setattr(strategy_of("niagara"), "judge", judge)
            match = match.play(grandtour.bot("normal", seed).choose(match))
        own += match.scores[trained]
        others += sum(match.scores) - match.scores[trained]
    assert own > 10 + 3 * others


def test_niagara_is_played_and_judged_as_by_the_real_code():
    layers = random_layers(niagara.COURSE)
    for seed in range(6):
        match = random_match("niagara", seed)
        judge = Judge(match.rules, Net(rounded(layers), {}))
        for moment in decisions(match):
            check_niagara(judge, prepared(layers), moment.state)
    samples = niagara.play(Player(layers, (0, 0), 0.5, 0), 0, 4)
    assert len(samples.targets) > 100
    assert np.nansum(samples.targets, axis=1) == pytest.approx(1, abs=1e-4)


def check_niagara(judge, compiled, state):
    def position(state):
        return niagara.rules.position_of(judge.rules, state)

    def plain(s):
        """Who chooses a card first is nothing to the compiled game."""
        idle = {Phase.CHOOSE: ["seat"], Phase.OVER: ["seat", "hands", "cards"]}.get(s["phase"], [])
        return str([s[name].tolist() for name in s.dtype.names if name not in [*idle, "may_stay"]])

    if state.phase in (Phase.PADDLE, Phase.CLOUD, Phase.BUY):
        after = np.zeros(niagara.rules.MOST_MOVES, niagara.rules.POSITION)
        count = niagara.rules.successors(position(state)[0], after)
        real = (position(judge.after(state, move))[0] for move in usual_moves(judge, state))
        assert {*map(plain, after[:count])} == {*map(plain, real)}
    if state.phase is not Phase.FLOW:
        found = np.zeros(5)
        niagara.chances(position(state)[0], state.seat, *compiled, found)
        expected = judge.chances(state, state.seat)
        assert found[: len(expected)] == pytest.approx(expected, abs=0.01)


def test_australia_is_scored_and_judged_as_by_the_real_code():
    layers, twin = random_layers(australia.COURSE), australia.rules
    compiled = australia.judge_of(Player(layers, (2, 8), 0, 0))
    for seed in range(6):
        match = random_match("australia", seed)
        judge = australia_judge.Judge(match.rules, Net(rounded(layers), {}))
        for moment, after in pairwise(moments(match)):
            state, step = moment.state, after.step
            if state.phase not in (AustralianPhase.ACT, AustralianPhase.TURN_UP):
                continue
            s = twin.position_of(match.rules.variant, state)[0]
            australia.inputs.start_from(s, compiled)
            if not australia.inputs.expect(s, -1, compiled):
                expected = australia_judge.Outlook(judge, state, state.seat).scores(state)
                assert compiled[4][: len(expected)] == pytest.approx(expected, abs=0.3)
            match step:
                case australian.Play(card, base, rangers, track):
                    twin.play(s, state.hands[state.seat].index(card), base, rangers, track)
                case australian.PaidMove(origin, target):
                    twin.paid_move(s, origin, target)
                case australian.TurnedUp(value):
                    twin.turn_up(s, value)
                case australian.Withdraw(bases):
                    for base in bases:
                        twin.place(s, state.seat, base, -1)
                    twin.score(s)
                case _:
                    continue
            real = twin.position_of(match.rules.variant, after.state)[0]
            if after.to_move is not None:
                for name in "points", "money", "supply", "rangers", "nature", "industry", "tracked":
                    assert s[name].tolist() == real[name].tolist(), (seed, moment.length, name)


def train(folder, name, *more):
    files = ["--out", str(folder / f"{name}.bin"), "--checkpoint", str(folder / f"{name}.pickle")]
    return command.main(["steam", "--generations", "2", "--games", "2", *files, *more])


def test_a_run_that_is_stopped_resumes_to_the_same_weights(tmp_path, monkeypatch, capsys):
    assert train(tmp_path, "whole", "--jobs", "2") == 0
    advance = Run.advance

    def stopped_after_one(run, *arguments):
        if run.generation:
            raise KeyboardInterrupt
        return advance(run, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(command, "_CHECKPOINT_SECONDS", -1)
        patch.setattr(Run, "advance", stopped_after_one)
        assert train(tmp_path, "parts", "--jobs", "1") == 130
    assert not (tmp_path / "parts.bin").exists()
    assert train(tmp_path, "parts", "--jobs", "1") == 0
    weights = (tmp_path / "parts.bin").read_bytes()
    assert weights == (tmp_path / "whole.bin").read_bytes()
    assert read_net(weights).notes["recipe"]["generations"] == 2

    assert train(tmp_path, "parts", "--seed", "5") == 1
    assert "not a checkpoint of this game and recipe" in capsys.readouterr().err


def test_every_game_with_a_learned_judge_can_be_trained():
    learned = [game for game in grandtour.GAMES if strategy_of(game).learned]
    assert learned == [*command.GAMES]
