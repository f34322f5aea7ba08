"""Campaigns, members, invitations and the rule book."""
