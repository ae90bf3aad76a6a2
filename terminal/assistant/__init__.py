"""The expert's assistant: it is told what the module shows, and says what to press."""
