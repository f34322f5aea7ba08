"""A round's deadline: moving it, reminding of it, and what happens when it passes."""
