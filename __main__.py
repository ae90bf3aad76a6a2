"""`python -m fossoyeur`."""

import sys

from .cli.main import start

if __name__ == "__main__":
    sys.exit(start())
