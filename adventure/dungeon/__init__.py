"""Dungeon: a game master for an underground world explored without a map."""
