"""Requests with something else happening between their queries, on another connection."""
