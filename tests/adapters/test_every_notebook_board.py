"""A match in a notebook."""

from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.games import about
from grandtour.ui.board_image import picture
from tests.playing import random_match, some, twins

pytestmark = pytest.mark.parametrize("game", grandtour.GAMES)


class Output(HTMLParser):
    def __init__(self, match):
        super().__init__()
        self.tags, self.images, self.text = set(), [], ""
        self.feed(match._repr_html_())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        assert not {"id", "class"} & set(dict(attributes))
        if tag == "img":
            kind, _, data = dict(attributes)["src"].partition(",")
            assert kind == "data:image/svg+xml;base64"
            self.images.append(b64decode(data).decode())

    def handle_data(self, data):
        self.text += data


def test_the_board_is_an_image_and_names_stay_text(game):
    names = ['<script>"&', "$x$ </bdi>", "李雷"][: about(game).players[0]]
    match = grandtour.new(game, names=names, seed=0)
    output = Output(match)
    assert output.tags == {"div", "img", "bdi", "code"}
    assert output.images[0] == picture(match)
    for image in output.images:
        assert not ElementTree.fromstring(image).findall(".//{*}script")
    assert all(name in output.text for name in names)
    assert f"{names[match.to_move]}: {match.scores[match.to_move]}, to move" in output.text


def test_it_shows_no_secret(game):
    match = random_match(game, 0, 60)
    pairs = some(twins(match), 3)
    assert bool(pairs) == match.rules.has_secrets
    for one, other, _ in pairs:
        assert one.draw_chance()._repr_html_() == other.draw_chance()._repr_html_()
