"""Carrying, handling and using things, and games of chance."""
