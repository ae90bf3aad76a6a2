"""Walking, steering, doors, climbing and travel."""
