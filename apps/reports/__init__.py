"""Declarations, states and outcomes as words and as charts, in the active language."""
