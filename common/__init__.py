"""What every part needs: languages, errors, text files and saved files."""
