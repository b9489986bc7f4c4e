"""What the end-to-end tests do again and again."""

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}

# In milliseconds. Only a failing test waits this long, and a busy machine must not fail one.
PATIENCE = 60_000


def wait_until_loaded(page):
    """Wait until Python has started, or the start has failed."""
    page.wait_for_selector("body:not([data-state=loading])", state="attached", timeout=PATIENCE)


def state(page):
    return page.get_attribute("body", "data-state")


def click_pick(page, rng):
    """Click one of the page's picks at random, with the mouse, as a player would."""
    picks = page.locator("[data-pick]")
    picks.first.wait_for(state="attached")
    picks.nth(rng.randrange(picks.count())).click()
