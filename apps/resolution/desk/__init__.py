"""What the desk shows of a played round, ready for its templates."""
