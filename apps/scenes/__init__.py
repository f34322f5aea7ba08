"""Scenes, fighters, rounds and stored results, and who may see what of them."""
