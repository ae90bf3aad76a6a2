"""Running a plan's own events."""
