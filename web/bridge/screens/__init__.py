"""One file a screen. Its element has the same name, under `web/src/screens`."""
