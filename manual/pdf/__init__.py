"""The manual as a PDF."""
