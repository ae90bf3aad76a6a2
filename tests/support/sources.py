"""The files that make up the installed package."""

import ast
from functools import cache

# From the top down: each may import only from those after it.
LAYERS = (
    "cli",
    "module",
    "terminal",
    "web",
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


def layer_files(root, layer):
    return [path for path in (root / layer).rglob("*.py") if "node_modules" not in path.parts]


def source_files(root):
    return [*root.glob("*.py"), *(path for layer in LAYERS for path in layer_files(root, layer))]


@cache
def nodes_of(path, kinds):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]
