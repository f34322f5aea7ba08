"""Guards over the whole product: who gets in, what they learn, and what bad input does."""
