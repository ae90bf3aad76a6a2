"""Rivals that hear only what everyone hears."""
