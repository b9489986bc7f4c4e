"""The `test` and `bench` commands: make an environment, and run checks or benchmarks in it."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from grandtour.site import SiteError, programs
from tools import chromium

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".cache" / "venv"
CONSTRAINTS = ROOT / "constraints.txt"

_PYTEST = ["pytest", "-q", "-n", "auto", "--maxprocesses=4", "--dist=worksteal"]
CHECKS = {
    "lint": ["ruff", "check", "."],
    "format": ["ruff", "format", "--check", "."],
    "types": ["mypy"],
    "imports": ["lint-imports", "--no-logo"],
    "unit": [*_PYTEST, "tests"],
    "e2e": [*_PYTEST, "--ignore=e2e/browsers", "--ignore=e2e/ntfy", "e2e"],
    "browsers": ["pytest", "-q", "e2e/browsers"],
    "ntfy": ["pytest", "-q", "e2e/ntfy"],
}
ONLY_BY_NAME = ("browsers", "ntfy")
"""These need programs that the command does not install."""


def add_command(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("test", help="set up what the checks need, and run them")
    parser.add_argument(
        "checks", nargs="*", type=_check, metavar="CHECK", help=f"only these: {', '.join(CHECKS)}"
    )
    parser.set_defaults(run=_test)
    parser = subparsers.add_parser("bench", help="measure speed and memory against their targets")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="see docs/performance.md")
    parser.set_defaults(run=_bench)


def _check(name: str) -> str:
    if name not in CHECKS:
        raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(CHECKS)}")
    return name


def _test(args: argparse.Namespace) -> int:
    names = args.checks or [name for name in CHECKS if name not in ONLY_BY_NAME]
    try:
        python = _environment()
        failed = [name for name in names if not _passes(name, python)]
    except SiteError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed")
    return 1 if failed else 0


def _bench(args: argparse.Namespace) -> int:
    try:
        python = _environment()
        chromium.provide(python)
    except SiteError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return _run([python, "-m", "benchmarks", *args.suites])


def _run(command: list[Path | str]) -> int:
    env = os.environ | {"PYTHONPATH": str(ROOT / "pylib")}
    return subprocess.run(command, cwd=ROOT, env=env).returncode


def _passes(name: str, python: Path) -> bool:
    program, *words = CHECKS[name]
    print(f"\n== {name}: {program} {' '.join(words)}", flush=True)
    if name in ("e2e", "ntfy"):
        chromium.provide(python)
    return _run([python.parent / program, *words]) == 0


def _environment() -> Path:
    """Make the tools' environment unless it is up to date, and give its interpreter."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    tools = [tool for group in project["dependency-groups"].values() for tool in group]
    # The path counts too, since an environment stops working when it is moved.
    wanted = "\n".join([sys.version, str(ROOT), *tools, CONSTRAINTS.read_text("utf-8")])
    stamp = ENVIRONMENT / "installed.txt"
    python = programs.python_in(ENVIRONMENT)
    if not (python.exists() and stamp.is_file() and stamp.read_text("utf-8") == wanted):
        print(f"Installing the test tools into {ENVIRONMENT}", flush=True)
        programs.make_environment(ENVIRONMENT)
        programs.run(
            [python, "-m", "pip", "install", "--constraint", CONSTRAINTS, *tools],
            "install the test tools",
        )
        stamp.write_text(wanted, "utf-8")
    return python
