"""Threats, fights, talk and meals."""
