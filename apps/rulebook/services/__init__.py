"""Changes to the rule book. Rounds hold copies of it, so none of these touches a fight."""
