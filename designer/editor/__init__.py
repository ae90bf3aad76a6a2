"""The editor's model, which knows nothing of screens."""
