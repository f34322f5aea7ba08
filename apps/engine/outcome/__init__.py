"""The outcome's JSON, written from the world as the round left it and from its events."""
