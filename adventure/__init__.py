"""The two text adventures, and the console and word matching that they share."""
