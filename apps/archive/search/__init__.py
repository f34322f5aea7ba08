"""Searching a campaign's scenes.

`terms` reads the query, `index` has the database find candidates, and `hits` keeps those that
still match in what the member may see. There are no totals, and pages are counted in what is
shown, so nothing tells of a match that was held back.
"""

from apps.archive.search.hits import Hit, search

__all__ = ["Hit", "search"]
