"""The rules of Tombstone Maze. Nothing here knows of screens, files or clocks."""
