"""A declaration as a form: its rows, what each offers, and the engine's word on it."""
