"""`python -m plyboard`."""

import sys

from plyboard.apps.cli import main

if __name__ == "__main__":
    sys.exit(main())
