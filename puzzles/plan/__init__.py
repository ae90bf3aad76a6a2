"""`plan` puzzles: dig the graves and then D1 in the fewest presses, against a mirror."""
