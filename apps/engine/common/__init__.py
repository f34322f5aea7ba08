"""Part C of the rules, and the house rules: what Timeline and Turns both play by."""
