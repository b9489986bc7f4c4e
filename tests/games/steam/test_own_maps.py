"""A map of the players' own: in links and records, on the command line, and under bots."""

import json
import pickle
from random import Random

import pytest

import grandtour
from grandtour.cli import main
from grandtour.core.bits import BitWriter
from grandtour.core.envelope import seal
from grandtour.games.steam import mapcodes
from grandtour.games.steam.board import City, Town
from grandtour.games.steam.mapfile import built_in, built_in_text, read_map
from grandtour.games.steam.options import MAP
from tests.games.steam.test_mapfile import SMALL
from tests.playing import play_at_random

AWKWARD = SMALL.replace("Halt", "game: x #steam.1.00 | 李").replace("Coal", '"Coal" <img src=x>')

ISLANDS = """\
title: Islands
rules: riviera
[terrain]
1 c ~ c c c
[cities]
a1 red - 0 West
c1 red - 0 East
[towns]
d1 Quay
[sea links]
a1 c1 1 Ferry
c1 a1 99 Liner
"""

PRAIRIE = """\
title: Prairie
rules: argentina
wind: n n n s s se
[terrain]
1 . p p p p p .
2 . p p p p p .
3 . p p . p p .
4 . p p p p p ^
[cities]
a1 red L1 6 A
a2 blue L2 6 B
g1 purple D1 6 C
g4 yellow D6 6 D
a4 black - 6 E
[towns]
d3 Middle
g2 Edge
[sea links]
a1 g1 2 Canal
"""

BARE = "title: Bare\nrules: argentina\n[terrain]\n1 ..\n[cities]\na1 red - 0 A\nb1 red - 0 B"


def on(text, players=3):
    return grandtour.new("steam", players, {"map_file": text}, seed=1)


@pytest.mark.parametrize("text", [AWKWARD, BARE, *map(built_in_text, MAP.values)], ids=len)
def test_the_map_travels_in_the_link_and_the_record(text):
    match = play_at_random(on(text), Random(0), 20)
    assert match.rules.game.chart == read_map(text)._replace(own_design=False)
    for copy in (
        *map(grandtour.load, (match.link(), match.record())),
        pickle.loads(pickle.dumps(match)),
    ):
        assert (copy, copy.state) == (match, match.state)


def test_two_ways_of_typing_a_map_give_one_match():
    assert on(SMALL) == on("# Mine\r\n" + SMALL.replace("\n", "\r\n").replace("red", "RED"))


@pytest.mark.parametrize("name", MAP.values)
def test_a_full_map_adds_under_800_characters_to_a_link(name):
    plain = grandtour.new("steam", 3, {"map": name}, seed=1)
    assert len(on(built_in_text(name)).link()) - len(plain.link()) < 800
    assert "map_file" not in plain.record()


def test_a_released_map_code_never_changes():
    out = BitWriter()
    mapcodes.pack(read_map(ISLANDS), out)
    assert out.to_bytes().hex() == (
        "62125cdb185b991cc65dd037b8105576573743c45456173743c038aa2eac"
        "2f289191995c9c9e600c864c696e6572"
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: "Our game\n" + "".join(f">  {line}  \n" for line in text.split("\n")),
        lambda text: text.replace("|\n", "").replace(" ", "\xa0"),
        lambda text: text.replace("format: 1\n", "").replace("| [", "# A note\n|["),
    ],
)
def test_a_record_with_a_map_may_be_saved_in_any_usual_way(save):
    match = on(AWKWARD)
    assert grandtour.load(save(match.record())) == match


@pytest.mark.parametrize(
    ("old", "new", "marker", "cause"),
    [
        (" red  ", " green ", "green", "not a colour"),
        ("| title", "| # title", "map_file", "needs a title"),
        ("map_file:", "map_file: wales.txt", "map_file", "on the lines below"),
        ("map_file:", "map:", "option map", "is no file"),
        ("players: 3", "players: 3\n| stray", "stray", "belongs under an option"),
        ("| [towns]", "|\n" * 3000, None, "at most 2,000 lines"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_mistake_in_a_records_map_names_the_records_line(old, new, marker, cause):
    text = on(SMALL).record().replace(old, new, 1)
    with pytest.raises(grandtour.RecordError, match=cause) as refusal:
        grandtour.load(text)
    if marker:
        line = text[: text.index(marker)].count("\n") + 1
        assert str(refusal.value).startswith(f"Line {line} of the record: ")


RUST_BELT = built_in("rust-belt")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cities": (), "towns": ()}, "at least two"),
        ({"title": "x" * 100_000}, "at most 20,000 characters"),
        ({"title": "x" * 41}, "1 to 40 characters"),
        ({"title": "A\n# B"}, "a name that no file could hold"),
        ({"towns": (Town(RUST_BELT.cities[0].at, "Twin"),)}, "already taken"),
        ({"cities": tuple(City(*c[:4], 6) for c in RUST_BELT.cities)}, "at most 44 starting cubes"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_forged_map_in_a_link_is_refused_with_the_cause(fields, cause):
    out = BitWriter()
    for number in (0, 3, 2, 0):  # The edition, the players, two options, and the first one's value.
        out.number(number)
    out.flag(True)
    mapcodes.pack(RUST_BELT._replace(**fields), out)
    with pytest.raises(grandtour.LinkError, match=cause):
        grandtour.load(seal("steam", out.to_bytes()))


@pytest.mark.parametrize(
    ("text", "players"),
    [(SMALL, 3), (ISLANDS, 4), (PRAIRIE, 3), (BARE, 6)],
    ids=lambda v: str(v)[:12],
)
def test_bots_play_an_odd_map_to_the_end(text, players):
    match = on(text, players)
    bots = [grandtour.bot(level, seed=1, work=0.1) for level in ("hard", "normal", "easy")]
    while match.to_move is not None:
        match = match.play(bots[match.to_move % 3].choose(match))
    match.rules.audit(match.state)
    assert grandtour.load(match.link()) == match
    if text is PRAIRIE:
        assert "deliver" in match.record()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "My Map.txt"
    path.write_text(SMALL, encoding="utf-16")
    return path


@pytest.mark.parametrize("words", ["--map|{}", "--option|map={}", "--option|map_file={}"])
def test_new_takes_the_file(words, file, capsys):
    assert main(["new", "steam", "--seed", "1", *words.format(file).split("|")]) == 0
    assert capsys.readouterr().out.strip() == on(SMALL).link()


def test_the_command_line_takes_a_name_and_explains_a_bad_file(file, capsys):
    assert main(["new", "steam", "--map", "Riviera"]) == 0
    assert grandtour.load(capsys.readouterr().out).options["map"] == "riviera"
    assert main(["new", "steam", "--map", "wales"]) == 1
    assert "rust-belt, or a file. There is no file “wales”" in capsys.readouterr().err
    file.write_text(SMALL.replace("red", "green"), encoding="utf-8")
    assert main(["new", "steam", "--map", str(file)]) == 1
    assert "Line 9 of the map: “green” is not a colour" in capsys.readouterr().err


def test_the_arena_takes_the_file(file, tmp_path):
    saved = tmp_path / "games.jsonl"
    words = ["arena", "steam", "--bots", "easy,easy,easy", "--games", "1", "--jobs", "1", "--map"]
    assert main([*words, str(file), "--save", str(saved)]) == 0
    link = json.loads(saved.read_text())["link"]
    assert grandtour.load(link).rules.game.chart == read_map(SMALL)
