"""Labyrinth in shapes: the drawn notebook, and the true map once the game is over."""
