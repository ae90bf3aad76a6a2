"""What a designer can ask of a layout. Kept apart so that `--help` can list it cheaply."""

# Each constraint, with the grid that it applies to unless its value names another.
DEFAULT_GRIDS = {
    "difficulty": "hidden",
    "length": "hidden",
    "dead_ends": "hidden",
    "junctions": "hidden",
    "symmetry": "hidden",
    "wall": "hidden",
    "passage": "hidden",
    "require": "own",
    "forbid": "own",
    "square": "own",
    "own": "own",
    "hidden": "hidden",
    "twins": "hidden",
}
TURNINGS = ("left-right", "top-bottom", "half-turn", "diagonal")
SYMMETRIES = (*TURNINGS, "any", "none")
TWINS = ("same", *TURNINGS)


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")
