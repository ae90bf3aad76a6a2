"""The manual's parts, its papers and its port. Kept apart so that `--help` can quote them."""

PAPERS = ("a4", "letter")
# Always the same, since a browser keeps its notes by address and port.
DEFAULT_PORT = 8417

FRONT_MATTER = ("cover", "contents")
ADVENTURES = ("labyrinth", "dungeon")
SECTION_NAMES = (
    "rules",
    "buttons",
    "table",
    "colours",
    "alphabet",
    "protocol",
    "strategy",
    "stuck",
    "example",
    "opponents",
    "serial",
    "scrap",
    "lookout",
    "card",
    "counters",
    "worksheet",
    "reference",
    "family",
    *ADVENTURES,
)
ALL_PARTS = (*FRONT_MATTER, *SECTION_NAMES)
