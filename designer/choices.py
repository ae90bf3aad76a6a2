"""What a designer can choose from. Kept apart so that `--help` can list it cheaply."""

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

PUZZLE_KINDS = ("deduce", "force", "plan")
# The pawn needs two slides to get beside A4, and each later turn has twelve times the openings.
TRAP_TURNS = range(3, 5)

STYLES = ("letters", "rows", "names", "drawing")  # of a maze in a file
VIEWS = ("squares", "walls", "both", "module")  # of a layout in a picture
STARTER = "starter"
BUNDLED_PACKS = (STARTER, "campaign")  # each stands for assets/NAME_pack.txt, in place of a file


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")
