"""Games with a purpose of their own: the daily bomb, missions, packs and the tutorial."""
