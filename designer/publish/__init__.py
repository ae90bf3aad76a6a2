"""Pictures, animations and the printed book."""
