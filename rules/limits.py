"""What a bomb can be set to. Kept apart so that `--help` can quote it without loading the rules."""

MODULES = range(1, 7)
MINUTES = range(61)  # for each module; 0 turns the clock off
SECONDS = range(2**15)  # for the whole bomb: what a share code has room for
STRIKES = range(6)  # the strike that sets the bomb off; 0 for none
TURN_LIMITS = range(1000)  # for the whole bomb; 0 for none
LONGEST_REWARD = 200  # in characters

DEFAULT_MINUTES = 15
DEFAULT_STRIKES = 3

# Share codes hold an opponent's place in this list, so new ones go at the end.
OPPONENTS = ("classic", "wanderer", "stalker", "hunter", "warden", "mirror")
DEFAULT_OPPONENT = "classic"

# The defuser's variants, after the original game. Share codes hold a place in this list too.
VARIANTS = ("", "scrap", "lookout", "both")

DIG_RULES = ("manual", "original")

SEEDS = range(-(2**64), 2**64 + 1)
RULE_SEEDS = range(2**31)
ORIGINAL_RULE_SEED = 1

LAYOUT_FILE_MEGABYTES = 16
MOST_LAYOUTS = 200_000  # that one run generates: as letters, they fit in a layout file
DIFFICULTIES = range(1, 6)  # of a layout, and the grades of a puzzle
MOST_PUBLISHED = 200  # layouts in a book, or in a run of pictures
MOST_EDITED = 1000  # layouts in the editor
MOST_ANIMATED_TURNS = 200
