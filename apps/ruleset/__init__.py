"""A rule book as a typed value, and what each of its keys means to people. No models."""
