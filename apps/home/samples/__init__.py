"""Fights that a new user starts with one click, to play both sides as their master."""
