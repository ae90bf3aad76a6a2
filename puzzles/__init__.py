"""Generating, proving, grading and explaining puzzles, with the standard library alone."""
