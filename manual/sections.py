"""The manual's parts, in order, and its papers. Kept apart so that `--help` can list them."""

PAPERS = ("a4", "letter")

FRONT_MATTER = ("cover", "contents")
SECTION_NAMES = (
    "rules",
    "buttons",
    "table",
    "colours",
    "protocol",
    "example",
    "strategy",
    "worksheet",
    "reference",
    "family",
    "labyrinth",
    "dungeon",
)
ALL_PARTS = (*FRONT_MATTER, *SECTION_NAMES)
