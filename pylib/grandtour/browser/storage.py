"""The browser's storage, which may be full or blocked."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from grandtour.ui.events import Event, StorageRead, StorageRefused
from grandtour.ui.storage import PREFIX, Change, Storage

_SESSION = f"{PREFIX}session"


def _cause(error: JsException) -> str:
    return f"the browser’s storage is {'full' if 'quota' in str(error).lower() else 'blocked'}"


def read() -> Storage:
    try:
        # As JSON, since that also carries a text that is not valid Unicode.
        entries = json.loads(window.JSON.stringify(window.Object.entries(window.localStorage)))
    except JsException as error:
        return Storage(trouble=_cause(error))
    return Storage({key: text for key, text in entries if key.startswith(PREFIX)})


def write(changes: list[Change]) -> list[Event]:
    """Gives what the reducer must know of the changes that were not made."""
    refused, overtaken, cause = {}, set(), ""
    for key, old, new in changes:
        try:
            local = window.localStorage
            if json.loads(window.JSON.stringify(local.getItem(key))) != old:
                overtaken.add(key)
            elif new is None:
                local.removeItem(key)
            else:
                local.setItem(key, new)
        except JsException as error:
            refused[key], cause = old, _cause(error)
    answers: list[Event] = [StorageRefused(refused, cause)] if refused else []
    return [*answers, StorageRead(read().texts, frozenset(overtaken))] if overtaken else answers


def read_session() -> str:
    with suppress(JsException):
        return str(window.sessionStorage.getItem(_SESSION) or "")
    return ""


def write_session(text: str) -> None:
    with suppress(JsException):  # A reload then goes by the address alone.
        window.sessionStorage.setItem(_SESSION, text)
