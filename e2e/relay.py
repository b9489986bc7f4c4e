"""The relay that `serve --relay` runs, on 127.0.0.1, and the ways into a room on it."""

import shutil
import socket
from contextlib import ExitStack

from e2e.helpers import PATIENCE, click, wait_for_state
from grandtour.site import relay


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        return unused.getsockname()[1]


class Relay:
    def __init__(self, folder):
        self.folder, self.port, self._running = folder, free_port(), ExitStack()
        self.start()

    def start(self):
        self.url = self._running.enter_context(relay.running("127.0.0.1", self.port, self.folder))

    def stop(self):
        self._running.close()

    def wipe(self):
        self.stop()
        shutil.rmtree(self.folder)
        self.start()

    def stored(self):
        return b"".join(path.read_bytes() for path in self.folder.iterdir())


def take_seat(page, seat):
    click(page.locator(f'[data-room=seat][data-seat="{seat}"]'))


def open_room(page, urls, seat=0):
    """From the host's lobby. Gives the invitation."""
    page.get_by_text("Use other relays").click()
    page.get_by_label("Relays").fill(urls)
    page.locator("[data-room=connect]").click()
    take_seat(page, seat)
    return page.locator("[data-invitation]").get_attribute("data-invitation", timeout=PATIENCE)


def join_room(page, seat, name=""):
    wait_for_state(page, "lobby")
    page.locator("[data-room=connect]").click()
    page.get_by_label("Your name").fill(name)
    take_seat(page, seat)


def wait_for_link(page, link):
    page.wait_for_selector(f'body[data-link="{link}"]', timeout=PATIENCE)
