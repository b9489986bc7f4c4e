"""An installed `grandtour` command builds and serves the very same site, with no checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from grandtour.site import bundle, cache, output, programs
from grandtour.site.sources import read_tree

ROOT = Path(__file__).resolve().parents[1]
# The build backend is among the test tools, so nothing here needs the network.
PIP_FLAGS = ["--quiet", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_a_wheel(copy):
    run(sys.executable, "-m", "pip", "wheel", *PIP_FLAGS, "--wheel-dir", copy.parent, copy)
    return next(copy.parent.glob("grandtour-*.whl"))


def from_git(copy):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"]):
        run(*git, *words, cwd=copy)
    return f"git+{copy.as_uri()}"


@pytest.mark.parametrize("requirement", [from_a_wheel, from_git])
def test_the_installed_command(requirement, site, tmp_path):
    copy, installed = tmp_path / "copy", tmp_path / "installed here"
    for folder in ("pylib", "web"):
        shutil.copytree(ROOT / folder, copy / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    run(sys.executable, "-m", "pip", "install", *PIP_FLAGS, "-t", installed, requirement(copy))
    copy.rename(tmp_path / "gone")

    command = shutil.which("grandtour", path=installed / "bin")
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(installed)}}
    options["env"].pop("GRANDTOUR_PUBLIC_URL", None)
    run(command, "build", "--out", "my site", **options)
    assert read_tree(tmp_path / "my site") == read_tree(site)

    serve = [command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            (url,) = [word for word in server.stdout.readline().split() if "://" in word]
            with build_opener(ProxyHandler({})).open(url) as response:
                assert response.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()


def test_compiling_afresh_without_npm_or_the_network_gives_the_same_bytes(site, tmp_path):
    fresh = tmp_path / "cache"
    fresh.mkdir()
    for package in [*cache.folder().glob("*.tgz"), *cache.folder().glob("*.whl")]:
        shutil.copy(package, fresh)
    with pytest.MonkeyPatch.context() as patch:
        node = programs.node()
        patch.setenv("GRANDTOUR_CACHE", str(fresh))
        patch.setattr(programs, "node", lambda: node)
        patch.setattr(programs, "npm", lambda: pytest.fail("npm was asked for"))
        output.write(bundle.build(), tmp_path / "site")
    assert read_tree(tmp_path / "site") == read_tree(site)

    with zipfile.ZipFile(site / "app.zip") as app:
        assert "grandtour/__init__.pyc" in app.namelist()
    with zipfile.ZipFile(site / "pyodide/python_stdlib.zip") as stdlib:
        assert {"dataclasses.pyc", "difflib.py"} <= set(stdlib.namelist())
        assert "wave.py" not in stdlib.namelist()
