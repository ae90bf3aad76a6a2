"""The playable game: a pygame window and a terminal, over one session."""
