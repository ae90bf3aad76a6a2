"""The mid-end: everything that the window, the terminal and a program would each have to decide."""
