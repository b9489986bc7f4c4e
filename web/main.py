"""PyScript runs this. All the rest is in app.zip, compiled."""

from grandtour.browser.page import start

start()
