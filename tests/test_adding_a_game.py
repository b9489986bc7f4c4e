"""The manual's game is added to a copy of the project, as the manual says, and is tested there."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
GENERIC = [str(path.relative_to(ROOT)) for path in sorted(ROOT.glob("tests/*/test_every_*.py"))]


def test_the_manuals_game_passes_the_generic_tests(tmp_path):
    for folder in ("pylib", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    games = tmp_path / "pylib" / "grandtour" / "games"
    (games / "pig").mkdir()
    manual = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"^## `(.+?)`\n.*?^```\w+\n(.*?)^```", manual, re.S | re.M):
        (games / "pig" / name).write_text(text, encoding="utf-8")
    listing = (games / "__init__.py").read_text(encoding="utf-8")
    added = listing.replace('    "steam",\n', '    "steam",\n    "pig",\n')
    (games / "__init__.py").write_text(added, encoding="utf-8")

    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-k", "pig", *GENERIC],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "pylib")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 80
