"""The names of the manual's parts, in order. Kept apart so that `--help` can list them cheaply."""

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
)
ALL_PARTS = (*FRONT_MATTER, *SECTION_NAMES)
