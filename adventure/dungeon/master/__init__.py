"""The rules: a pure master that turns commands into events, a system a file."""
