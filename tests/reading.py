"""Markup as a player reads it."""

import re
from html import unescape

from grandtour.draw.markup import join


def text(*content):
    """Without tags, and with single spaces."""
    return " ".join(unescape(re.sub("<[^>]*>", "", join(content).replace("</p>", " "))).split())
