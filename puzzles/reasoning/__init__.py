"""Reasoning about the hidden grid by named steps, as a person does. Start at reasoner.py."""
