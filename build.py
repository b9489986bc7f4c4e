"""Build, serve, test or time Grand Tour from a checkout. It needs nothing but Python."""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - nothing has checked requires-python yet
        sys.exit(f"Grand Tour needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    sys.path.insert(0, str(ROOT / "pylib"))
    from grandtour.site.commands import add_commands
    from tools import checks

    parser = argparse.ArgumentParser(description=__doc__, epilog="The default command is build.")
    subparsers = parser.add_subparsers(required=True)
    add_commands(subparsers, out=ROOT / "dist")
    checks.add_command(subparsers)

    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "build")
    args = parser.parse_args(words)
    status: int = args.run(args)
    return status


if __name__ == "__main__":
    if __spec__ is not None:
        sys.exit("This build.py hides PyPI's `build`. To make a wheel, run: python -P -m build")
    sys.exit(main())
