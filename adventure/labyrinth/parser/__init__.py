"""Typed lines in three languages, read as orders without looking at the game."""
