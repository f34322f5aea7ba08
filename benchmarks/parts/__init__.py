"""The targets, in groups that can be run alone."""
