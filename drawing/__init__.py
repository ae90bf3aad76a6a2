"""Mazes and symbols as plain shapes, for every medium to paint."""
