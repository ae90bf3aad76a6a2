"""Light, and what the player sees, hears, measures and remembers."""
