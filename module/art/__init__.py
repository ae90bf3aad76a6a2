"""Pictures for the window, painted in code at the size they are shown."""
