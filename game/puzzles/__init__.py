"""Playing puzzles: one attempt, the player's progress and rating, and which puzzle comes next."""
