"""The script that the archive's programs run."""

import multiprocessing
import sys

from fossoyeur.cli.main import start

if __name__ == "__main__":
    # A worker of `simulate` is this same program, with arguments that only this call knows.
    multiprocessing.freeze_support()
    sys.exit(start())
