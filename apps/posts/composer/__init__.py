"""The forms in which posts are written."""
