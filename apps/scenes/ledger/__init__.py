"""What lasts between fights.

`differences` is the arithmetic, `present` replays a character's ledger, `aftermath` finds what a
fight did, and `wording` tells of it. `apps.scenes.services.keeping` writes the entries.
"""
