"""What is kept for the player: unfinished games, results and settings."""
