"""Maps: generated, read from files, checked and drawn."""
