"""Views of the game parts that several screens share. `src/parts` draws them."""
