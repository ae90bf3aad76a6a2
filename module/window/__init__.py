"""The window itself: its loop, display, sound and the base of every screen."""
