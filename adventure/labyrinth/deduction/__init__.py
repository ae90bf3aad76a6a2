"""What can be worked out from the announcements alone."""
