"""Roundkeeper against a plain forum. docs/performance.md has the method and the figures.

`parts` holds the targets. What they time is in `subjects`, each in a process of its own.
"""
