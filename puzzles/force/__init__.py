"""`force` puzzles: dig D1 in time, whatever the fog hides and the pawn replies."""
