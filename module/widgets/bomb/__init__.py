"""The front of the bomb."""
