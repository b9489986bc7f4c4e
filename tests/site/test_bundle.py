import json
import re

import pytest

from grandtour.site import SiteError, bundle, bytecode, node_jobs, sources, vendor
from grandtour.site.packages import integrity


@pytest.fixture
def build(monkeypatch):
    """The real bundler, with no downloads and no compiler."""
    names = ["pyodide/pyodide.asm.wasm", "pyodide/pyodide-lock.json", vendor.STDLIB, "morphdom.js"]
    names.append("fonts/fraunces.woff2")
    monkeypatch.setattr(vendor, "files", lambda: dict.fromkeys(names, b"theirs"))
    monkeypatch.setattr(bytecode, "compile_archives", lambda stdlib, app: (stdlib, b"ours"))
    monkeypatch.setattr(vendor, "pyscript_modules", dict)
    monkeypatch.setattr(node_jobs, "run", lambda *job: b"joined")
    return bundle.build


def test_the_worker_knows_every_other_file_by_its_hash(build):
    site = build()
    listed = json.loads(re.search(r"const FILES = (\{.*?\});", site.pop("sw.js").decode(), re.S)[1])
    del site["grandtour.html"]
    assert listed == {name: integrity(data) for name, data in site.items()}


def test_the_page_refers_only_to_files_of_the_site(build):
    site = build()
    addresses = re.findall(r'<(?:link|script|img)\b[^>]*(?:href|src)="([^"?]+)', page(site))
    addresses += re.findall(r"""url\(["']?(?!data:|#|%23)([^"')]+)""", site["style.css"].decode())
    addresses += [icon["src"] for icon in json.loads(site["manifest.webmanifest"])["icons"]]
    assert "start.js" in addresses
    assert set(addresses) <= set(site)


def test_the_public_address_is_escaped_into_the_page(build):
    assert '<meta name="public-url" content="">' in page(build())
    assert 'content="https://example.org/a%26b/"' in page(build("https://example.org/a&b"))


@pytest.mark.parametrize("name", ["index.html", "sw.js", "main.py", "styles/status.css"])
def test_a_change_to_any_file_makes_a_new_version(build, monkeypatch, name):
    before, web = build(), sources.web()
    assert build() == before
    monkeypatch.setattr(sources, "web", lambda: web | {name: web[name] + b"\n"})
    assert build()["sw.js"].splitlines()[0] != before["sw.js"].splitlines()[0]


def test_only_the_scripts_that_others_need_stay_apart_from_the_page(build):
    site = build()
    assert {"page.js", "view/trusted.js", "boot/edition.js", "rooms/socket.js"} <= set(site)
    assert not {"view/draw.js", "morphdom.js", "computer/computer.js"} & set(site)


def test_the_app_has_code_and_data_but_nothing_for_the_desktop(tmp_path):
    kept = ["__init__.py", "games/a/map.json", "games/a/site/cli.py"]
    left = ["cli.py", "site/a.py", "ui/a.css", "ui/a.svg", "__pycache__/a.pyc", ".DS_Store", "a~"]
    for name in kept + left:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert list(sources.app(tmp_path)) == [f"grandtour/{name}" for name in kept]


def test_the_modules_to_compile_are_those_that_the_app_imports():
    source = b"import zlib, grandtour.ui\nfrom . import a\nfrom importlib import resources"
    found = bytecode.imported_modules({"a.py": source, "map.json": b"{"})
    assert found == {"zlib", "importlib", "importlib.resources"}


def test_a_syntax_error_is_reported_with_its_place():
    with pytest.raises(SiteError, match=r"a\.py, line 2"):
        bytecode.imported_modules({"a.py": b"\ndef"})


def page(site):
    return site["index.html"].decode()
