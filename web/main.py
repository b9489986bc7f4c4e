"""PyScript runs this. All the rest is in app.zip, compiled."""

import sys

sys.path.insert(0, "app.zip")

from grandtour.browser.page import start

start()
