"""Plans: the model of a dungeon, its file format and its checks."""
