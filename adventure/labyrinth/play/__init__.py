"""Playing a game: its set-up, its turns, its saves and its replay."""
