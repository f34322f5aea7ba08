"""Finished fights: reading, search, export and import."""
