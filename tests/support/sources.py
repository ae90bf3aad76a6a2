"""The files that make up the installed package."""

# From the top down: each may import only from those after it.
LAYERS = (
    "cli",
    "module",
    "terminal",
    "game",
    "designer",
    "puzzles",
    "adventure",
    "manual",
    "solver",
    "drawing",
    "rules",
    "common",
)


def source_files(root):
    return [
        *root.glob("*.py"),
        *(path for layer in LAYERS for path in (root / layer).rglob("*.py")),
    ]
