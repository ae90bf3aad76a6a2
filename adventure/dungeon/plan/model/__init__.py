"""A plan as immutable data, and its geometry."""
