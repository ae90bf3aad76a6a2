"""The screens of the designer's workshop."""
