"""What must hold of any game's rules. A game gets these tests by being listed."""

import copy
import json
import pickle
from contextlib import suppress
from random import Random

import pytest

import grandtour
from grandtour.core.bits import BitReader, BitWriter
from grandtour.core.limits import MAX_PAYLOAD, MAX_STEPS, MAX_STORED_STEPS
from grandtour.core.rules import CHANCE, read_step
from grandtour.games import rules_of
from tests.playing import NEED_NOT_END, decisions, moments, play_at_random, random_match, some

pytestmark = pytest.mark.parametrize("game", grandtour.GAMES)


@pytest.fixture(params=range(5))
def match(game, request):
    return random_match(game, request.param)


def code_of(rules, step):
    out = BitWriter()
    rules.pack(step, out)
    return out.to_bytes()


def arbitrary_steps(rules, count):
    rng, steps = Random(1), []
    while len(steps) < count:
        with suppress(grandtour.GameError):
            steps.append(rules.unpack(BitReader(rng.randbytes(40))))
    return steps


def test_each_listed_move_is_accepted(match):
    for moment in some(decisions(match), 60):
        listed = moment.moves()
        assert len(set(listed)) == len(listed)
        assert listed == list(map(match.rules.write, match.rules.moves(moment.state)))
        for text in some(listed, 25):
            after = moment.take(read_step(match.rules, text))
            assert match.rules.write(after.step) == text
            match.rules.audit(after.state)


def test_other_moves_are_refused_with_a_reason(match):
    rules, refused = match.rules, 0
    elsewhere = [m for at in some(decisions(match), 20) for m in some(rules.moves(at.state), 8)]
    tried = [*elsewhere, *some(match.steps(), 80), *arbitrary_steps(rules, 150)]
    for moment in some(decisions(match), 40, seed=1):
        listed = set(rules.moves(moment.state))
        for step in tried:
            try:
                accepted = moment.take(step).step
            except grandtour.IllegalMoveError as error:
                reason, refused = str(error), refused + 1
                assert step not in listed
                assert " " in reason
                assert reason.endswith(".")
            else:
                assert accepted in listed, rules.write(step)
    assert refused


def test_mangled_notation_is_refused_or_is_a_listed_move(match):
    rng = Random(2)
    words = [word for step in match.steps() for word in match.rules.write(step).split()]
    words += ["", "-1", "0", "²", "٣", "9" * 5000, "\0", ",", "1,", "$", "z9"]
    for moment in some(decisions(match), 15):
        listed = moment.moves()
        for _ in range(60):
            mangled = rng.choice(listed).split()
            at = rng.randrange(len(mangled) + 1)
            mangled[at : at + rng.randrange(2)] = [rng.choice(words[-11:] if at % 2 else words)]
            with suppress(grandtour.GameError):
                step = moment.take(read_step(match.rules, " ".join(mangled))).step
                assert match.rules.write(step) in listed


def test_notation_and_codes_round_trip(match):
    rules = match.rules
    legal = [m for at in some(decisions(match), 30) for m in some(rules.moves(at.state), 30)]
    for step in [*match.steps(), *legal]:
        text = rules.write(step)
        assert not set(text) & set(":#\n")
        assert read_step(rules, text) == read_step(rules, f"  {text.upper()} ") == step
        bits = BitReader(code_of(rules, step))
        assert rules.unpack(bits) == step
        bits.finish()


def test_any_code_can_be_named_in_a_message(match):
    assert all(match.rules.write(step) for step in arbitrary_steps(match.rules, 300))


def test_the_longest_match_fits_in_a_link(match):
    out = BitWriter()
    for step in match.steps():
        match.rules.pack(step, out)
    assert len(out.to_bytes()) / match.length * MAX_STORED_STEPS * 43 / 32 < MAX_PAYLOAD * 0.8


@pytest.mark.parametrize("seed", [0, 1])
def test_links_and_records_reload_at_every_step(game, seed):
    match = random_match(game, seed, limit=220)  # The work grows as the square of the steps.
    for moment in [*decisions(match), match]:
        for text in moment.link(), moment.record():
            loaded = grandtour.load(text)
            assert loaded == moment
            assert loaded.state == moment.state


def test_a_whole_match_reloads_and_pickles(match):
    for again in map(grandtour.load, (match.link(), match.record())):
        assert (again, again.scores, again.link()) == (match, match.scores, match.link())
    assert pickle.loads(pickle.dumps(match)) == match


def test_old_states_never_change(match):
    rules = match.rules
    for moment in some(decisions(match), 30):
        kept = copy.deepcopy(moment.state)
        for move in some(rules.moves(moment.state), 5):
            moment.take(move).draw_chance()
        assert moment.state == kept
        assert hash(moment.state) == hash(kept)


def test_pieces_are_conserved_and_there_is_no_dead_end(match):
    rules = match.rules
    for moment in moments(match):
        rules.audit(moment.state)
        if moment.to_move == CHANCE:
            assert min(rules.odds(moment.state).values()) > 0
        elif moment.to_move is not None:
            assert moment.to_move in range(rules.players)
            assert rules.offer(moment.state, ())
            assert moment.winners == ()


def test_random_clicking_ends_the_game(game):
    limit = NEED_NOT_END.get(game, MAX_STEPS)
    match = play_at_random(grandtour.new(game, seed=3), Random(3), limit)
    if game in NEED_NOT_END and match.to_move is not None:
        assert match.moves()
        return
    assert (match.to_move, match.moves()) == (None, [])
    assert all(match.scores[seat] is not None for seat in match.winners)
    with pytest.raises(grandtour.IllegalMoveError, match="over"):
        match.play(decisions(match)[-1].moves()[0])


def test_forced_moves_are_those_with_no_alternative(match):
    for moment in some(decisions(match), 150):
        moves = match.rules.moves(moment.state)
        assert match.rules.forced(moment.state) == (moves[0] if len(moves) == 1 else None)


def test_picks_reach_every_move_and_no_other(match):
    rules, rng = match.rules, Random(4)
    alphabet = set(rules.alphabet())
    assert len(alphabet) == len(rules.alphabet())
    for moment in some(decisions(match), 40):
        view = rules.view(moment.state, moment.to_move)
        listed = rules.moves(moment.state)
        for move in some(listed, 10):
            run = rules.picks(view, move)
            completed = [rules.offer(view, run[:n])[pick] for n, pick in enumerate(run)]
            assert completed == [None] * (len(run) - 1) + [move]
        for _ in range(5):
            picked, move = (), None
            while move is None:
                offer = rules.offer(view, picked)
                assert set(offer) <= alphabet
                picked += (rng.choice(list(offer)),)
                move = offer[picked[-1]]
            assert move in listed


def test_a_view_is_enough_to_move_and_to_sample(match):
    rules, rng = match.rules, Random(5)
    for moment in some(decisions(match), 25):
        assert rules.moves(rules.view(moment.state, moment.to_move)) == rules.moves(moment.state)
        for seat in (None, *range(rules.players)):
            view = rules.view(moment.state, seat)
            assert (rules.actor(view), rules.scores(view)) == (moment.to_move, moment.scores)
            sampled = rules.sample(view, rng)
            rules.audit(sampled)
            assert rules.view(sampled, seat) == view


def test_a_view_lacks_exactly_the_secrets(match):
    rules = match.rules
    for moment in some(decisions(match), 60):
        public = rules.view(moment.state, None)
        for seat in range(rules.players):
            secrets = rules.secrets(moment.state, seat)
            assert bool(secrets) == (rules.view(moment.state, seat) != public)
            assert rules.has_secrets or not secrets
        assert rules.private(moment.state) or not rules.secrets(moment.state, moment.to_move)


def test_what_a_seat_sees_is_plain_data(match):
    for moment in [*some(decisions(match), 10), match]:
        for seat in (None, *range(match.rules.players)):
            seen = moment.seen_by(seat)
            assert json.loads(json.dumps(seen)) == seen
        assert all(name in str(moment) for name in match.names)


def test_a_seed_repeats_a_run(game):
    first, second = (play_at_random(grandtour.new(game, seed=9), Random(9), 150) for _ in "12")
    assert first.link() == second.link()


def test_presets_and_player_counts_start(game):
    kind = rules_of(game)
    for options in [{}, *(preset.options for preset in kind.presets)]:
        for players in kind.about.players:
            assert grandtour.new(game, players, options).moves()
