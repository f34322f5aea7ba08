"""Notices, and the outbox that sends them on."""
