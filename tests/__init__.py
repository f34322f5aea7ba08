import gc

# Tests start many processes, and a quarter of a start would go on looking for garbage.
gc.set_threshold(500_000)
