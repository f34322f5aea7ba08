"""The composers' addresses, and the editor's."""
