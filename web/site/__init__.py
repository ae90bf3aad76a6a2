"""Builds the static site. It runs on a publisher's computer, never in the page."""
