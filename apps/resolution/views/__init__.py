"""The desk’s pages, and the requests that its page makes."""
