"""Hints, odds and the review, in the player's language."""
