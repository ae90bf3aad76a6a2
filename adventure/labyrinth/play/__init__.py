"""The game as it is typed and told: parser, narrator, saves and the table."""
