"""Character sheets and non-player characters."""
