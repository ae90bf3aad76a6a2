"""What the `force` and `plan` puzzles share. See docs/puzzle-search.md."""
