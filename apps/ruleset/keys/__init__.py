"""One entry for each key of the engine's models, which gives its field, words and column."""
