"""The web server.

`serve`'s own process listens, does the background work, and has uvicorn keep the worker processes
running. Each `worker` talks to its clients in an event loop, and the `gateway` hands whole requests
to Django's threads.
"""
