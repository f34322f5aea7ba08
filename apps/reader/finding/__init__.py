"""Drawing the items of a declaration from sentences."""
