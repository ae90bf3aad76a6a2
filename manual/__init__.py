"""The expert's manual."""
