"""The solver is a download of its own, which is fetched only for a player who needs it."""

import sys
from importlib import import_module


def is_solver_here() -> bool:
    return "numpy" in sys.modules


def fetch_solver() -> None:
    """If it is missing, the worker fetches it and runs the action again. So call this first."""
    import_module("numpy")
