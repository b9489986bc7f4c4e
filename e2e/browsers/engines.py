"""Firefox and WebKit as the system has them, cut off from everything but the test's own host."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from e2e.browsers.webdriver import drive, free_port, running

_FIREFOX_PREFERENCES = {
    # The driver relaxes this, and then a file may do what it cannot for a player.
    "security.fileuri.strict_origin_policy": True,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "dom.push.connection.enabled": False,
}


def _program(advice, *names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH. {advice}", pytrace=False)


@contextmanager
def _dead_end():
    """A proxy's capability, on a port that we hold and that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        yield {
            "proxyType": "manual",
            "httpProxy": address,
            "sslProxy": address,
            "noProxy": ["127.0.0.1"],
        }


@contextmanager
def firefox():
    binary = _program("On Debian: sudo apt-get install firefox-esr", "firefox", "firefox-esr")
    driver = _program("Get it by: conda install -c conda-forge geckodriver", "geckodriver")
    options = {"binary": binary, "args": ["-headless"], "prefs": _FIREFOX_PREFERENCES}
    command = [driver, f"--websocket-port={free_port()}"]
    with (
        _dead_end() as proxy,
        drive(command, {"moz:firefoxOptions": options, "proxy": proxy}) as browser,
    ):
        yield browser


@contextmanager
def webkit():
    driver = _program("On Debian: sudo apt-get install webkit2gtk-driver", "WebKitWebDriver")
    xvfb = _program("On Debian: sudo apt-get install xvfb", "Xvfb")
    screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with running(screen, stdout=subprocess.PIPE, text=True) as display, _dead_end() as proxy:
        env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        with drive([driver], {"proxy": proxy}, env | {"GDK_BACKEND": "x11"}) as browser:
            yield browser
