"""The text of an adventure, and the panels beside it."""
