"""Names that take articles, plurals and cases, in each language."""
