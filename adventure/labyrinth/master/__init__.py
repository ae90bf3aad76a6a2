"""The rules: a pure master that turns orders into announcements."""
