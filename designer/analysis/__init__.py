"""Checking, rating, repairing and searching for layouts."""
