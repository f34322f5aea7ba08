"""Users, their language and their time zone."""
