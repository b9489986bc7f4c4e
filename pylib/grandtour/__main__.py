"""`python -m grandtour` is the `grandtour` command."""

import sys

from grandtour.cli import main

if __name__ == "__main__":
    sys.exit(main())
