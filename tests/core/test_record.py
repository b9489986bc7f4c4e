import re

import pytest

from grandtour import GameError, LinkError, RecordError
from grandtour.core.limits import MAX_FILE, MAX_LINES, MAX_STORED_STEPS
from grandtour.core.text import decode
from tests.core.tiny import load, tiny

HEAD = """\
game: tiny
seat 0: 李
seat 1: 4 2
option rounds: 3
option table-cloth: sky-blue
bot 1: hard
order 0 always-hide: round 2, number 2
"""
MOVES = ["add", "roll", "die 2", "hide 1"]
CLEAN = HEAD + "\n".join(MOVES) + "\n"
OTHER = f"https://example.org/#{tiny().link()}"


def each_move(form):
    return HEAD + "".join(form.format(n, move) + "\n" for n, move in enumerate(MOVES, 1))


def wide(text):
    return "".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in text)


TYPED = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "byte-order marks": "\ufeff" + CLEAN.replace("add", "\ufeffadd"),
    "no last line end": CLEAN.rstrip(),
    "end-of-file mark": CLEAN + "\x1a",
    "upper case": CLEAN.upper(),
    "title case": CLEAN.title(),
    "blank lines": "\n \n" + CLEAN.replace("\n", "\n\n\t\n"),
    "stray spaces": re.sub(r"(?<!4) ", " \t ", CLEAN).replace(":", " :").replace("\n", "  \n  "),
    "no spaces": CLEAN.replace(": ", ":"),
    "no-break spaces": CLEAN.replace(" ", "\xa0").replace(":", "\u202f:"),
    "dashes": CLEAN.replace("-", "–"),
    "full width": CLEAN.replace(":", "\uff1a").replace("3", "\uff13").replace("dd", "\uff44" * 2),
    "full-width headers": HEAD.replace("game: tiny", wide("Game: tiny")) + "\n".join(MOVES),
    "full-width, with a link": f"After {OTHER}\n{wide('format: 1')}\n{CLEAN}",
    "quoted in a reply": "".join(f"> {line}\n" for line in CLEAN.splitlines()),
    "fenced in chat": f"```\n{CLEAN}```",
    "ruled off": CLEAN.replace("add", "-----\nadd"),
    "headers in another order": "".join(reversed(HEAD.splitlines(True))) + "\n".join(MOVES),
    "defaults spelled out": "players: 2\noption bust: No\n" + CLEAN,
    "a title": "Game 3: Friday night\n=====\nDate: 1 May\n\n" + CLEAN,
    "a title with a link": f"After {OTHER}\nformat: 1\n{CLEAN}",
    "comments": "# game: other\n" + each_move("{1} # move {0}: good\n#> why"),
    "a comment on a header": CLEAN.replace("tiny", "tiny # the game"),
    "a comment with a link": f"{CLEAN}# compare {OTHER}",
    **{f"numbered {mark!r}": each_move(f"{{0}}{mark}{{1}}") for mark in (*".):\t ", ". ", "... ")},
}


def test_a_record_is_written_as_the_manual_shows():
    match = tiny("add", "hide 2", names=["Ann", ""])
    assert match.record() == (
        f"game: tiny\nformat: 1\nedition: 2\nid: {match.setup.id:08x}\nplayers: 2\n"
        "seat 0: Ann\nseat 1: Player 2\noption rounds: 2\noption bust: false\n"
        "option table-cloth: green\noption motto:\n\nadd\nhide 2\n"
    )


def test_a_typed_record_needs_few_headers():
    match = load(CLEAN)
    assert (match.names, match.steps(), match.scores) == (("李", "4 2"), MOVES, (3, 0))
    assert (match.options["table-cloth"], match.setup.bots) == ("sky-blue", ((1, "hard"),))
    assert match.setup.orders[0].settings == {"number": 2, "shy": False}
    assert load("game: tiny\nseat 0: A\nseat 1: B\nseat 2: C").rules.players == 3
    assert load("game: tiny\nadd").setup.id != load("game: tiny\nhide 1").setup.id


@pytest.mark.parametrize("how", TYPED)
def test_a_record_as_people_type_it_gives_the_same_game(how):
    assert load(TYPED[how]) == load(CLEAN)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_record_as_editors_save_it_gives_the_same_game(encoding):
    for text in CLEAN, f"棋譜\r\n{CLEAN}":
        assert load(decode(text.encode(encoding), "it")) == load(CLEAN)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("game: tiny\nseat 0: Zoë\n".encode("cp1252"), "Line 2 of it is not UTF-8 text"),
        ("game: tiny\n\nadd".encode("utf-16")[:-1], "Line 3 of it is not UTF-16 text"),
        (b" " * (MAX_FILE + 1), "too long"),
    ],
    ids=["code page", "cut off", "huge"],
)
def test_no_encoding_is_guessed(data, cause):
    with pytest.raises(GameError, match=cause):
        decode(data, "it")


def test_chance_that_is_due_at_the_end_is_drawn():
    assert load("game: tiny\nroll", seed=1).steps()[1].startswith("die")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "That is no step"),
        ("show", "You cannot do that now"),
        ("add " * 999, "over 1,000 characters"),
        ("game: tiny", "given twice"),
        ("colour: red", "no header “colour”"),
        ("option speed: 2", "no option “speed”"),
        ("option rounds: many", "whole number from 1 to"),
        ("players: 9", "2 to 4 players"),
        ("players: two", "whole number"),
        ("seat 2: Cy", "seats go from 0 to 1"),
        ("seat 0: " + "n" * 61, "longer than 60"),
        ("bot 0: clever", "easy, normal or hard"),
        ("id: xyz", "8 hexadecimal"),
        ("series: 2; 1", "2 totals"),
        ("series: two", "Write a series"),
        ("by link: perhaps", "true or false"),
        ("bookmark: end", "number of steps"),
        ("order 0 bid: every round", "no standing order"),
        ("order 0 always-hide: soon", "every round"),
        ("order 0 always-hide: round 9999999999", "no round"),
        ("order 0 always-hide: round 1, number 3", "from 1 to 2"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_line_is_named_with_its_cause(line, cause):
    with pytest.raises(RecordError, match=f"^Line 4 of the record.*{re.escape(cause)}"):
        load(f"Title\r\ngame: tiny\r\n\r\n{line}\r\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: Tiny Town", "Line 1 .* The games are: tiny"),
        ("1. add\ngame: tiny\nhide 1", "Line 1 .* after the headers"),
        ("game: tiny\nroll\nhide 1", "Line 3 .* such as “die 1”"),
        ("game: chess\nformat: 2", "newer version"),
        ("game: tiny\nedition: 3\noption new: 1", "newer version"),
        ("game: tiny\n" + "x\n" * (MAX_STORED_STEPS + 1), "too many steps"),
        ("game: tiny" + "\n" * MAX_LINES, "too many lines"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_record_is_refused(text, cause):
    with pytest.raises(RecordError, match=cause):
        load(text)


@pytest.mark.parametrize("start", ["", "#", "https://example.org/#", "https://example.org/%23"])
def test_a_message_that_names_its_game_is_still_a_link(start):
    match = tiny("add")
    for form in "Game: Tiny\nPlayers: 2\n{}", "{}\ngame: tiny":
        assert load(form.format(start + match.link())) == match
        with pytest.raises(LinkError, match="cut off"):
            load(form.format(start + match.link()[:-6]))
