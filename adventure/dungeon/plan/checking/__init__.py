"""What is wrong with a plan that reads without error."""
