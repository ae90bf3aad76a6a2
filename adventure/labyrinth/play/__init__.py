"""A game in progress: its set-up, its table and its saves."""
