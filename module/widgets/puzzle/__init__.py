"""What the screen of a puzzle is made of."""
