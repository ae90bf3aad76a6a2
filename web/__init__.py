"""The game as a web page: its bridge to Python, and the builder of the site."""
