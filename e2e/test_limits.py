"""The longest, deepest and largest inputs, in the page, whose stack is shallower than CPython's."""

import json
from random import Random
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

import grandtour
from e2e.helpers import PATIENCE, match_in, open_link, paste, state, wait_until_loaded
from grandtour.core.limits import MAX_DEPTH, MAX_STEPS
from grandtour.core.options import file_option
from grandtour.core.text import decode
from grandtour.games import rules_of
from grandtour.games.steam import mapfile
from grandtour.games.steam.hexes import SIZE
from tools.browser import REACH_PYTHON, in_python
from tools.fuzz import targets
from tools.fuzz.specimens import ENDLESS, longest

DEEP = [
    "[" * 5000,
    "[" * 50_000 + "]" * 50_000,
    '{"a":' * 5000 + "0" + "}" * 5000,
    '["\\"]",' * 5000 + "0" + "]" * 5000,
    "[" * (MAX_DEPTH - 3) + "]" * (MAX_DEPTH - 3),
]
SHORT = grandtour.new("queensland", seed=1).play("a1")


def go_home(page):
    open_link(page, "")
    expect(page.locator("#home")).to_be_visible()


def reload(page):
    page.reload()
    wait_until_loaded(page)


def open_file(page, data):
    """From the home screen, with no saved game and no notice that could be taken for the answer."""
    open_link(page, "new-queensland")
    page.evaluate("localStorage.clear()")
    go_home(page)
    expect(refusal(page)).to_have_count(0)
    file = {"name": "given.txt", "mimeType": "text/plain", "buffer": data}
    page.locator("input[type=file]").first.set_input_files(file)


def crashed(page):
    return page.get_by_role("heading", name="Something went wrong").is_visible()


def refusal(page):
    return page.locator("#notices [role=alert]")


def shows(page, match):
    """Forced moves and standing orders may play on from it."""
    expect(page.locator("[data-board]")).to_be_attached(timeout=PATIENCE)
    return match_in(page).steps()[: match.length] == match.steps()


@pytest.mark.parametrize("game", ENDLESS)
def test_a_game_at_the_limit_opens_closes_and_lists(visit, game):
    match = longest(game, MAX_STEPS)
    page = visit(match.link(), init_script=REACH_PYTHON)
    assert shows(page, match)
    open_link(page, SHORT.link())
    go_home(page)
    reload(page)
    expect(page.locator(".saved")).to_have_count(2)
    expect(page.locator(".saved .thumb svg").first).to_be_attached(timeout=PATIENCE)
    page.locator(".saved", has_text=match.rules.about.title).click()
    assert shows(page, match)
    go_home(page)

    # Whoever holds it last: a list of its moments in either order, a copy, or a cycle.
    held = f"""(lambda m: [
        len([a for a, _ in m.history()]),
        len([a for a, _ in __import__('copy').deepcopy(m).history()][::-1]),
        (lambda cycle: cycle.append(cycle))([m]),
    ][1])(__import__('grandtour').load({match.link()!r}))"""
    assert in_python(page, held) == match.length
    assert in_python(page, "__import__('gc').collect() > 0")


def test_floods_and_marathons_give_what_they_give_in_cpython(visit):
    page = visit()
    cases = [("flood", game, n) for game in grandtour.GAMES for n in range(2)]
    cases += [("marathon", "niagara", n) for n in range(2)]
    outcomes = set()
    for target, game, number in cases:
        data = targets.case(target, game, number, seed=0, steps=40).given.encode(errors="replace")
        open_file(page, data)
        try:
            match = grandtour.load(decode(data, "the file"))
        except grandtour.GameError:
            outcomes.add("refused")
            expect(refusal(page), (target, game, number)).to_be_visible(timeout=PATIENCE)
        else:
            outcomes.add("opened")
            expect(page.locator("[data-board]")).to_be_attached(timeout=PATIENCE)
            assert match_in(page).setup.id == match.setup.id
        if target == "flood":
            text = data.decode()
            paste(page, text)
            open_link(page, text[:200_000])
        assert not crashed(page), (target, game, number)
    assert outcomes == {"opened", "refused"}


def test_deep_json_is_damaged_wherever_it_lies(visit):
    page = visit(SHORT.link())
    ((key, sound),) = page.evaluate("Object.entries(localStorage).filter(([k]) => /game/.test(k))")
    for deep in DEEP[:-1]:
        export = f'{{"format": "grandtour saved games", "version": 1, "games": {deep}}}'
        open_file(page, export.encode())
        expect(refusal(page)).to_contain_text("damaged")
        paste(page, f"{export} {SHORT.link()}")
        assert not crashed(page)

    fields = list(json.loads(sound))
    inside = [f'{sound[:-1]}, "{field}": {deep}}}' for field in fields for deep in DEEP[-2:]]
    spoilt = {f"{key[:-1]}{n + 10}": text for n, text in enumerate([*DEEP, *inside])}
    others = ["pace", "draft.steam", "redo.steam", "bin.1.queensland.1.1"]
    for deep in (DEEP[1], DEEP[-1]):
        stored = {key: sound} | spoilt | {f"grandtour.{name}": deep for name in others}
        go_home(page)
        page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
        reload(page)
        assert state(page) == "home"
        open_link(page, "edit-steam")
        expect(page.get_by_role("heading", name="Map editor")).to_be_visible()
        open_link(page, SHORT.link())
        assert shows(page, SHORT)


def largest_map(rng):
    columns = ascii_lowercase[:SIZE]
    hexes = [f"{column}{row}" for column in columns[::2] for row in range(1, SIZE + 1, 2)]
    rng.shuffle(hexes)
    name = "{:W<{}}".format
    rows = [f"{row + 1} {' '.join(rng.choices('.r^', k=SIZE))}" for row in range(SIZE)]
    cities = [
        f"{hexes.pop()} red - 2 {name(f'City {n}', mapfile.LONGEST_NAME)}"
        for n in range(mapfile.MOST_CITIES)
    ]
    towns = [
        f"{hexes.pop()} {name(f'Town {n}', mapfile.LONGEST_NAME)}"
        for n in range(mapfile.MOST_TOWNS)
    ]
    terrain = ["[terrain]", " ".join(columns), *rows]
    text = "\n".join(["title: Vast", *terrain, "[cities]", *cities, "[towns]", *towns, "#"])
    return text.ljust(mapfile.MOST_CHARACTERS, "#")


def test_the_largest_map_is_played_and_edited_and_a_larger_one_is_refused(visit):
    rng = Random(0)
    text = largest_map(rng)
    match = grandtour.new(
        "steam", options={file_option(rules_of("steam").declared).name: text}, seed=0
    )
    while not any(move.startswith("build") for move in match.moves()):
        match = match.play(match.moves()[0])
    page = visit(match.link())
    assert shows(page, match)

    open_file(page, text.encode())
    expect(page.locator("#app")).to_contain_text("Vast")
    open_file(page, (text + "\n#" * 900_000).encode())
    expect(refusal(page)).to_contain_text("at most 20,000 characters")

    page.evaluate("text => localStorage.setItem('grandtour.draft.steam', text)", json.dumps([text]))
    open_link(page, "edit-steam")
    reload(page)
    expect(page.locator("#app")).to_contain_text("City 19")
