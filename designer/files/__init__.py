"""Reading and writing layout files."""
