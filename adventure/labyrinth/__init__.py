"""Labyrinth: the paper game of blind mazes."""
