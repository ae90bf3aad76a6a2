"""The rules: a pure master that turns commands into events, with a folder for each system."""
