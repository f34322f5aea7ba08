"""Backups: a zip file of every table and stored file, which either database can restore.

Tables are read and written through the models as the backup's migrations left them. So a newer
release can back up before it migrates, and can restore an older backup.
"""
