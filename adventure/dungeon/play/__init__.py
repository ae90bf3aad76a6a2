"""A game in progress: its saves, its notebook and the guided game's aids."""
