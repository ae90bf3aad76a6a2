"""Puzzles that ask where a piece is, or whether an edge is a wall. Start at engine.py."""
