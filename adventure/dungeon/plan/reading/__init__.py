"""From a plan's text to its model."""
