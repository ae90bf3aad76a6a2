"""The files that make up the installed package."""

# From the top down: each may import only from those after it.
LAYERS = (
    "cli",
    "module",
    "designer",
    "adventure",
    "manual",
    "drawing",
    "solver",
    "rules",
    "common",
)


def source_files(root):
    return [
        *root.glob("*.py"),
        *(path for layer in LAYERS for path in (root / layer).rglob("*.py")),
    ]
