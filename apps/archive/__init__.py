"""Finished fights: reading, search, copies and downloads."""
