"""Who is in a campaign: roles, invitations, and names without an account."""
