"""Sending public results to Discord and Telegram."""
