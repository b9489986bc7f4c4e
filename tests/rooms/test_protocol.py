"""Who may do what in a room, and what every device makes of it."""

from dataclasses import replace

import pytest

import grandtour
from grandtour.core.orders import make_order
from grandtour.games import CATALOGUE
from grandtour.rooms.entries import Change, Kind, entry_of
from grandtour.rooms.errors import RoomError, TooNewError, UnsignedError
from grandtour.rooms.line import signature_of
from grandtour.rooms.message import MAX_GAME, read_message
from grandtour.rooms.room import Room
from grandtour.rooms.shapes import LATEST_TIME
from grandtour.rooms.statements import Hold, Statement, Talk
from grandtour.rooms.stored import read_member, room_of, write_member
from grandtour.rooms.talk import said, talk_of
from tests.rooms.keys import Group, members, moved, sent, told


def queensland():
    return grandtour.new("queensland", seed=1)


def steam(**bots):
    """The seats issue shares in the order 1, 2, 0."""
    match = grandtour.new("steam", 3, seed=1)
    return match.with_setup(match.setup.with_bots({int(s[-1]): n for s, n in bots.items()}))


START = steam().length


def forged(member, *tail):
    """A message with these further moves or changes, signed by this member."""
    rules, message = member.match.rules, member.room.message()
    entries = member.room.line.entries + tuple(
        str(each) if isinstance(each, Change) else entry_of(rules, rules.parse(each))
        for each in tail
    )
    statements = (*message.statements, signature_of(member.key, entries))
    return message._replace(lines=(entries,), statements=statements, requests=())


def test_a_newcomer_needs_only_the_latest_message():
    group = Group.seated().play("a1", "b2", "c3")
    message = read_message(str(group[0].room.message()))
    assert room_of(group[0].invitation, message, CATALOGUE).match == group.match
    assert len(group[0].room.line.signatures) == 2


def test_the_invitation_names_the_game():
    host, other = members(queensland(), 1)[0], members(steam(), 1)[0]
    with pytest.raises(RoomError, match="another game"):
        room_of(host.invitation, other.room.message(), CATALOGUE)
    with pytest.raises(RoomError, match="another game"):
        host.room.merged(other.room.message())


@pytest.mark.parametrize("forger", [0, 2])
def test_nobody_moves_for_anothers_seat(forger):
    group = Group.seated().play("a1")
    with pytest.raises(UnsignedError):
        group[1].room.merged(forged(group[forger], "b2"))
    assert group[0].room.merged(forged(group[1], "b2")).match.length == 2


def test_only_the_last_to_move_plays_the_computer():
    group = Group.seated(steam(seat2="easy"))
    mover = moved(group[1], "shares 1")
    assert (mover.may_move, mover.finished) == (True, None)
    claims = [Change(Kind.CLAIM, seat, group[seat].key) for seat in (0, 1)]
    halfway = group[0].in_room(group[0].room.merged(forged(group[1], *claims, "shares 1")))
    assert not halfway.may_move
    with pytest.raises(UnsignedError):
        group[2].room.merged(forged(halfway, "shares 2"))
    assert group.put(1, moved(mover, "shares 2")).match.length == START + 2


def test_of_two_claims_the_earlier_has_the_seat_and_the_other_withdraws():
    host, early, late = members(queensland(), 3)
    early, late = early.claiming(1, "Ana", 10), late.claiming(1, "Ben", 20)
    for member in (told(host, early, late), told(host, late, early), told(late, early)):
        assert (member.room.owners[1], member.match.names[1]) == (early.key, "Ana")
    assert not told(late, early).room.claims(late.key)
    with pytest.raises(RoomError, match="Somebody else"):
        told(host, early).claiming(1, "", 0)


def test_a_seat_in_play_cannot_be_claimed_again():
    group = Group.seated().play("a1", "b2", "c3")
    stale = members(queensland(), 4)[3]
    for seat, moves in ((1, ()), (0, ("d4",))):
        thief = sent(moved(stale.claiming(seat, "Eve", 0), *moves))
        for member in (told(group[2], thief), told(thief, group[0])):
            assert (member.match, member.room.forked) == (group.match, False)
        assert not told(thief, group[0]).seats
    with pytest.raises(RoomError, match="not free"):
        group[0].room.merged(forged(group[2], Change(Kind.CLAIM, 1, group[2].key), "d4"))


def test_a_take_back_needs_everyone_and_the_longer_line_does_not_return():
    group = Group.seated(steam()).play("shares 1", "shares 2")
    before = group[0]
    group.put(1, group[1].asking(Change(Kind.BACK, group[1].last_turn))).agree(2)
    assert (group.match.length, group[3].question) == (START + 2, None)
    assert not any(member.may_move for member in group)
    with pytest.raises(UnsignedError):
        before.room.merged(forged(group[1], Change(Kind.BACK, START)))
    assert group.agree(0).match.length == START
    assert told(group[1], before).match.length == START
    assert group.play("shares 6").match.length == START + 1


def test_a_refusal_lets_play_go_on_and_the_request_can_be_made_again():
    group = Group.seated().play("a1")
    for yes, length in ((False, 1), (True, 0)):
        group.put(0, group[0].asking(Change(Kind.BACK, 0)))
        group.put(1, group[1].answering(group[1].question, yes))
        assert group.match.length == length
        assert any(member.may_move for member in group)


def test_a_lost_seat_is_restored_by_the_others_and_its_old_key_can_contest():
    group = Group.seated(steam()).play("shares 1")
    old = group[2]
    group.put(3, group[3].asking_for_seat(2, "", 0)).agree(0)
    assert (group[3].seats, group[2].question) == (frozenset(), None)
    group.agree(1)
    assert (group[3].seats, group[2].seats) == ({2}, frozenset())
    late = sent(moved(old, "shares 5"))
    assert told(group[0], late).match == told(late, group[0]).match == group.match

    group.put(2, group[2].asking_for_seat(2, "", 0)).agree(0, 1)
    assert group[2].seats == {2}
    assert [note.holder for note in group[0].room.position.notes] == [old.key, group[3].key]


def test_a_watcher_alone_takes_nothing():
    match = queensland()
    group = Group.seated(match.with_setup(match.setup.with_bots({1: "easy"})))
    group.put(0, moved(group[0], "a1", "b2")).put(1, group[1].asking_for_seat(0, "", 0))
    assert (group[0].seats, group[0].question.change.kind) == ({0}, Kind.SEAT)


def test_a_seat_goes_to_the_computer_with_its_name():
    group = Group.seated(steam())
    group.put(2, group[2].claiming(2, "Cy", 0)).play("shares 1")
    group.put(0, group[0].asking(Change(Kind.COMPUTER, 2))).agree(1)
    assert (group.match.setup.level(2), group.match.names[2]) == ("normal", "Cy")
    assert [member.may_move for member in group] == [True, False, False, False]


def test_two_turns_of_one_key_are_a_fork_until_all_agree_on_a_line():
    group = Group.seated().play("a1")
    twin = sent(moved(group[1], "d4"))
    group.play("b2", "c3").put(1, told(twin, group[0]))
    assert all(member.room.forked and not member.may_move for member in group)
    longer = max(group[0].room.lines, key=lambda line: len(line.entries))
    group.put(0, group[0].asking(Change(Kind.KEEP), longer)).agree(1)
    assert (group.match.length, told(group[2], twin).room.forked) == (3, False)


def test_a_standing_order_moves_only_as_it_was_signed():
    group = Group.seated(grandtour.new("steam", 3, seed=1))
    first = group.match.to_move
    second = group.match.play("shares 0").to_move
    with_order = group[second].ordering(
        [make_order(second, group.match.rules.order_kinds[0], {"count": 2}, None)]
    )
    claims = [Change(Kind.CLAIM, seat, group[seat].key) for seat in range(3)]
    group.put(second, with_order)
    with pytest.raises(UnsignedError):
        group[3].room.merged(forged(group[first], *claims, "shares 0", "shares 3"))

    drafted = moved(group[first], "shares 0")
    withdrawn = group[second].ordering([])
    assert sent(told(drafted, withdrawn)).match.to_move == second
    group.put(first, drafted).put(second, told(withdrawn, group[first]))
    assert group.match.rules.write(group.match.step) == "shares 2"
    message = read_message(str(group[3].room.message()))
    assert Room.of(message.opening, CATALOGUE).merged(message).match == group.match


def test_all_who_ask_for_a_rematch_ask_for_the_same():
    group = Group.seated()
    group.put(0, group[0].claiming(0, "Ana", 0))
    while group.match.to_move is not None:
        group.play(group.match.moves()[0])
    ended = group.match
    asked = [member.asking(Change(Kind.REMATCH)) for member in group[:2]]
    group.put(0, told(*asked))
    assert (group.match.length, group.match.names[1], group[0].seats) == (0, "Ana", {1})
    assert group.match.setup.series.totals == ended.scores[::-1]


def test_a_turn_is_kept_through_a_reload_whether_signed_or_not():
    group = Group.seated()
    drafted = moved(group[0], "a1")
    for member in (group[0], drafted, drafted.signed(), sent(drafted)):
        again = read_member(write_member(member), CATALOGUE)
        assert (again.match, bool(again.offer)) == (member.match, bool(member.offer))
        assert write_member(again) == write_member(member)


def test_a_game_that_outgrows_its_room_is_kept_and_not_sent():
    group = Group.seated().play("a1")
    room = group[1].room
    full = replace(room, opening=room.opening._replace(link="x" * (MAX_GAME - 150)))
    member = moved(replace(group[1], room=full), "b2").signed()
    assert (member.outgrown, member.offer, member.match.length) == (True, None, 2)


def test_a_newer_version_asks_for_the_update():
    with pytest.raises(TooNewError):
        read_message('{"room": 2}')
    with pytest.raises(TooNewError):
        read_member('{"version": 2}', CATALOGUE)


@pytest.mark.parametrize("intruders", [(0,), (0, 3), (3, 4), (1, 3)])
def test_players_keep_their_seats_and_game_whoever_starts_it_again(intruders):
    everyone = members(queensland(), 5)
    players = Group(everyone[1:3])
    for seat in (0, 1):
        players.put(seat, players[seat].claiming(seat, "", 5))
    players.play("a1", "b2", "c3")
    others = Group(everyone[number] for number in intruders)
    for seat in range(len(others)):
        others.put(seat, others[seat].claiming(seat, "", 0)).play(("d4", "d3")[seat])
    game = players.match
    players.put(1, told(players[1], others[0]))
    assert (players.match, players[1].seats) == (game, {1})
    assert players[1].room.forked == (1 in intruders)
    if players[1].room.forked:
        players.put(1, players[1].asking(Change(Kind.KEEP))).agree(0)
    assert told(players[1], others[0]).may_move


def test_a_stranger_cannot_fill_the_message_or_leave_a_request_to_nobody():
    group = Group.seated(watchers=2).play("a1")
    asking = group[2].asking_for_seat(1, "", 0)
    long = Statement.of(asking.key, Hold(0, "x" * 1700))
    message = asking.room.message()
    padded = message._replace(statements=(*message.statements, long))
    assert long not in group[0].room.merged(padded).statements
    assert not group[1].asking(Change(Kind.SEAT, 0, group[3].key)).room.requests


def test_nobody_can_run_the_talk_out_of_numbers():
    group = Group.seated()
    group.put(0, group[0].saying(Talk, ((0, 0, LATEST_TIME, "Last"),)))
    assert len(talk_of(said(said(group[1], "One"), "Two").room)) == 3


def test_a_take_back_made_alone_does_not_drop_the_turn_of_a_player_who_has_just_sat_down():
    ana, ben = members(queensland(), 2)
    ana = sent(moved(ana.claiming(0, "", 0), "a1"))
    ben = sent(moved(told(ben, ana).claiming(1, "", 0), "b2"))
    ana = ana.asking(Change(Kind.BACK, 0))
    assert told(ana, ben).match == told(ben, ana).match == ben.match
