import re
from random import Random
from textwrap import wrap
from urllib.parse import quote, quote_plus

import pytest

from grandtour import LinkError
from grandtour.core import envelope
from grandtour.core.envelope import seal, unseal

GAMES = ("queensland", "steam")
SITE = "https://example.org/games/"
BODY = Random(1).randbytes(90)
LINK = seal("steam", BODY)
URL = f"{SITE}#{LINK}"
OLDER = f"{SITE}#{seal('steam', BODY[:-1] + b'?')}"


def outcome(text):
    try:
        return unseal(text, GAMES)
    except LinkError as error:
        return str(error)


def test_any_bytes_come_back_from_letters_digits_and_dots():
    for size in [*range(70), 1000]:
        for body in bytes(size), b"\xff" * size, Random(size).randbytes(size):
            link = seal("steam", body)
            assert re.fullmatch(r"steam\.1(\.[0-9A-Za-z]{100})*\.[0-9A-Za-z]{1,100}", link)
            assert unseal(link, GAMES) == ("steam", body)


MANGLED = {
    "bare": LINK,
    "fragment": f"#{LINK}",
    "capitalised by a phone": LINK[0].upper() + LINK[1:],
    "spaces": " ".join(URL),
    "angle brackets": f"<{URL}>",
    "round brackets": f"({URL})",
    "trailing punctuation": f"{URL}.!?”",
    "percent-encoded": quote(URL, safe=""),
    "every character encoded": "".join(f"%{ord(c):02x}" for c in URL),
    "encoded twice by a scanner": f"https://scan.example/?u={quote(quote(URL, safe=''))}&id=7",
    "wrapped, then form-encoded": quote_plus(" \n".join(wrap(URL, 29))),
    "query before": f"{SITE}?utm_source=chat&v=1.2.3#{LINK}",
    "query after": f"{URL}?utm_source=chat&fbclid=A1b2",
    "words around": f"Your move! {URL} See you at 8.30, Ann",
    "words that touch": f"here:{LINK}thanks",
    "other scripts around": f"轮到你了{URL}。谢谢",
    "a tag before": f"#games. 2. Round two: {URL}",
    "the game's name before": f"I like steam. 2. It is your move. {URL}",
    "a local address": f"http://192.168.1.23:8462/#{LINK}",
    "markdown": f"[{URL}]({URL})",
    "markdown escapes": URL.replace(".", "\\.").replace("#", "\\#"),
    "html": f'<a href="{URL}">{URL[:50]}…</a>',
    "shortened, then whole": f"{URL[:45]}… <{URL}>",
    "shortened in markdown": f"[{URL[:60]}...]({URL})",
    "an older link quoted below": f"{URL}\n\nAnn wrote:\n> {OLDER}",
    "bare, above an older link": f"{LINK}\n\n> {OLDER}",
}


@pytest.mark.parametrize("how", MANGLED)
def test_a_link_opens_after_mail_and_chat(how):
    assert outcome(MANGLED[how]) == ("steam", BODY)


@pytest.mark.parametrize(
    "joint",
    [
        *("\n", "\r\n", "\n> ", "\n> > ", "\n| ", "\n\t", " ", "-\n", "=\r\n", "=20\n"),
        *("\xa0", "\u200b", "\xad", "<br>", "<wbr/>", "<br />&gt; ", "%0A%3E%20", "%E2%80%8B"),
    ],
)
def test_a_link_opens_wherever_its_lines_are_broken(joint):
    for at in range(len(URL)):
        assert outcome(URL[:at] + joint + URL[at:]) == ("steam", BODY)
    assert outcome(joint.join(wrap(URL, 7))) == ("steam", BODY)


@pytest.mark.parametrize("size", [0, 26, 27, 28, 29, 30, 31, 32, 90])
def test_every_cut_is_called_a_cut(size):
    link = seal("steam", BODY[:size])
    for end in range(1, len(link)):
        for text in link[:end], f"{SITE}#{link[:end]}", f"<{SITE}#{link[:end]}…>":
            assert outcome(text).startswith("This link is cut off"), text


def test_a_cut_is_named_when_words_follow():
    for end in range(len(SITE) + len("#steam"), len(URL)):
        for words in " ~", " see you", " and that was that" * 20:
            assert "cut off" in outcome(URL[:end] + words)


def test_every_change_of_one_character_is_called_damage():
    for at, old in enumerate(LINK):
        for new in {"", "0", "2", "z", "Q", "!", ".", " ", "é", old.swapcase(), 2 * old} - {old}:
            found = outcome(f"{SITE}#{LINK[:at]}{new}{LINK[at + 1 :]}")
            if at == len(LINK) - 1 and not (new.isascii() and new.isalnum()):
                assert found.startswith("This link is cut off")
            elif found != ("steam", BODY):
                assert found.startswith("This link is damaged"), (at, new)


def test_a_changed_link_in_one_piece_is_not_called_cut_off():
    assert "cut off" not in outcome(f"Here: {URL[:70]}{URL[70:].swapcase()} Your move.")


def test_a_link_never_opens_as_another_game():
    assert "damaged" in outcome(LINK.replace("steam", "queensland"))


def test_an_older_link_never_stands_in_for_a_broken_one():
    for end in range(len("steam.1."), len(LINK)):
        for broken in LINK[:end], f"{SITE}#{LINK[:end]}…", f"#{LINK[:end]}?{LINK[end + 1 :]}":
            assert outcome(f"{broken}\n> {OLDER}") != outcome(OLDER)


def test_a_newer_format_says_so(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(envelope, "FORMAT_VERSION", 2)
        links = seal("steam", BODY), "#" + seal("chess", BODY), "#steam.2.AnyOtherLayout"
    assert all("newer version" in outcome(link) for link in links)


def test_a_link_over_the_limit_is_refused_by_its_first_characters():
    assert "limit is 200,000" in outcome("steam.1." + envelope._header(160_000))


@pytest.mark.parametrize("text", ["", "hello", SITE, f"{SITE}#rules", "version 1.2.3.4"])
def test_text_without_a_link_says_so(text):
    assert outcome(text).startswith("No game was found")
