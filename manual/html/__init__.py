"""The manual and its interactive worksheet as one web page."""
