"""Generating, proving, grading and explaining puzzles. The standard library is all that it needs."""
