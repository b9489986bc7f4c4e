"""Friends who play by link, each with a browser profile of their own."""

import re

import grandtour
from tests.ui.tab import NAMES, Tab


def by_link(game):
    """A new game for Ana, Ben and Cy. In Age of Steam, they play in that order."""
    for seed in range(99):
        match = grandtour.new(game, 3, names=NAMES[:3], seed=seed)
        if game != "steam" or match.state.order == (0, 1, 2):
            return match.with_setup(match.setup._replace(by_link=True))
    raise AssertionError("no seed gives that order")


def join(link, seat):
    return Tab(link, luck=seat).pick(f"seat-{seat}")


def group(match):
    return [join(match.link(), seat) for seat in range(3)]


def order_form(tab):
    """Open the dialog of orders, and give its fields as the browser would send them."""
    markup = tab.click("dialog", "menu").click("dialog", "orders").page.markup
    form = markup[markup.index("<dialog") :]
    radios = re.findall(r'name="([^"]*)" value="([^"]*)" checked', form)
    lists = re.findall(r'<select [^>]*name="([^"]*)".*?value="([^"]*)" selected', form)
    return dict(radios + lists)


def leave(tab, kind, when, **settings):
    form = order_form(tab)
    changes = {f"{kind}:{name}": str(value) for name, value in {"when": when, **settings}.items()}
    assert changes.keys() <= form.keys()
    return tab.submit("orders", **form | changes)


def last_steps(tab, count):
    return [tab.match.rules.write(step) for step in tab.match.steps()[-count:]]
