"""The workshop: layouts generated, checked, rated, stored and published."""
