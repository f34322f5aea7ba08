"""One writer for each format that a post can be turned into."""
