"""The screens of the puzzles and the campaign."""
