"""Playing apart: how often a link changes hands, and how long it grows."""

from collections import Counter
from random import Random

import pytest

import grandtour
from grandtour.core.bits import BitWriter
from grandtour.games import drawing_for
from grandtour.games.niagara.state import Phase
from grandtour.ui.play import handover, picking
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.play.undo import Undo, undo_kind
from tests.games.niagara.positions import RULES, purposeful_move, whole_game
from tests.playing import moments, play

NAMES = ["Alexandra", "Benjamin", "Charlotte", "Dominic", "Eleanor"]


def device(match, seat):
    return Table.open(match, Seats(frozenset({seat})))


def picked(table, *picks):
    for pick in picks:
        assert pick in table.scene.offer
        table = picking.pick(table, pick)
    return table


def hand_overs(players, seed):
    """Play a game with a device for each seat: by round, the links sent and the buyers asked.

    A link counts in the round in which its receiver first steps, if only with a forced step.
    """
    match, rng = grandtour.new("niagara", players, seed=seed), Random(seed)
    sent, buyers = Counter(), set()
    table = device(match, match.to_move)
    while table.mode is not Mode.OVER:
        if table.mode is Mode.SEND:
            receiver, since = table.match.to_move, table.history.decision.before.length
            first = next(m for m in moments(table.match)[since + 1 :] if m.to_move == receiver)
            sent[first.state.round] += 1
            table = device(table.match, receiver)
            assert table.mode is Mode.TURN, "a link was sent to someone with no choice to make"
        rules, state = table.match.rules, table.match.state
        if state.phase is Phase.BUY:
            buyers.add((state.round, state.seat))
        table = picked(table, *drawing_for(rules).picks(state, purposeful_move(rules, state, rng)))
    return sent, Counter(number for number, _ in buyers)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_round_takes_at_most_2n_minus_2_hand_overs(players):
    sent, buyers = hand_overs(players, seed=1)
    assert max(sent[number] for number in sent if not buyers[number]) == 2 * players - 2
    for number in buyers:  # To each buyer, and on to the first to choose.
        assert sent[number] <= 2 * players - 2 + buyers[number] + 1


def test_a_turns_last_move_can_be_undone_until_the_link_is_sent():
    match = play(grandtour.new("niagara", 3), "card 5", "card 4")
    table = picked(device(match, 0), "card 6", "to 6L", "confirm")
    assert (table.mode, undo_kind(table)) == (Mode.SEND, Undo.FREE)
    assert table.match.seen_by(0)["position"]["seats"][1]["card"] == "hidden"
    assert undo_kind(handover.sent(table)) is Undo.NONE


@pytest.mark.parametrize("seed", range(12))
def test_a_five_player_game_of_up_to_36_rounds_fits_in_900_characters(seed):
    latest = [at for at in moments(whole_game(5, seed, NAMES)) if at.state.round <= 36][-1]
    assert len(latest.link()) <= 900


CODES = {
    "card 1": "00 00",
    "card cloud": "00 111",
    "reveal": "01",
    "a to dock": "10 0 000 1",
    "b load blue to 3": "10 1 011 010 110",
    "a unload": "10 0 1111 00101",
    "a to 6R steal white from 4": "10 0 1100 00100 01 111",
    "flow": "11 000",
    "weather down": "11 100",
    "buy pink": "11 1111",
}


@pytest.mark.parametrize("text", CODES)
def test_step_codes_never_change(text):
    out, bits = BitWriter(), CODES[text].replace(" ", "")
    RULES.pack(RULES.parse(text.lower()), out)
    out.flag(True)  # Marks the end, which the padding would hide.
    assert "".join(f"{byte:08b}" for byte in out.to_bytes()).rstrip("0") == f"{bits}1"
