"""A closed page is told of its turn, through the real ntfy on 127.0.0.1."""

import json
import shutil
import subprocess
import time
from contextlib import suppress
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

import grandtour
from e2e.helpers import PATIENCE, click, pick, wait_for_state
from e2e.relay import free_port, join_room, open_room


def fetched(address):
    """Once there is anything."""
    for _ in range(PATIENCE // 200):
        with suppress(OSError), urlopen(address) as response:
            if lines := response.read().splitlines():
                return [json.loads(line) for line in lines]
        time.sleep(0.2)
    raise TimeoutError(address)


@pytest.fixture
def ntfy():
    program = shutil.which("ntfy")
    assert program, "This check needs ntfy on PATH. conda-forge has it."
    address = f"127.0.0.1:{free_port()}"
    with subprocess.Popen([program, "serve", "--listen-http", address]) as server:
        try:
            fetched(f"http://{address}/v1/health")
            yield f"http://{address}"
        finally:
            server.terminate()


def test_the_notice_comes_once_after_consent_and_leads_to_the_game(visit, relay, ntfy, host):
    ana = visit(f"host.{grandtour.new('queensland', names=('Ana', 'Ben'), seed=1).link()}")
    invitation = open_room(ana, relay.url)
    ben = visit(url=invitation)
    join_room(ben, 1)
    click(ben.locator("#tool-more"))
    click(ben.locator("[data-arg=alerts]"))
    ben.get_by_label("The ntfy server").fill(ntfy)
    ben.keyboard.press("Enter")
    topic = ben.get_by_label("Topic").input_value()
    ben.keyboard.press("Escape")
    click(ben.get_by_role("link", name="All games"))
    expect(ana.locator("#seat-1:not(.free, .present)")).to_be_visible()
    context = ben.context
    ben.close()

    pick(ana, "a1")
    expect(ana.locator("#fork")).to_contain_text("Ben is away")
    visit.agreed.append(f"{ntfy}/{topic}")
    click(ana.locator("[data-act=allow-server]"))
    (notice,) = fetched(f"{ntfy}/{topic}/json?poll=1")
    assert not any(word in json.dumps(notice) for word in ("Ana", "Ben", "room.", "ueensland"))

    ben = context.new_page()
    ben.goto(f"{host.url}#turn.{notice['message'].partition('(')[2][:-1]}")
    wait_for_state(ben, "turn")
    assert fetched(f"{ntfy}/{topic}/json?poll=1") == [notice]
