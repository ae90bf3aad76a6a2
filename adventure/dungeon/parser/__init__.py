"""From a typed line to the master's commands."""
