"""The screens of the window. They draw a session and send it presses."""
