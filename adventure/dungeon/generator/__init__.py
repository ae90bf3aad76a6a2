"""New dungeons from a seed, each proved winnable by playing it."""
