"""Running a server: serving, background work, health and backups."""
