"""From the master's events to words."""
