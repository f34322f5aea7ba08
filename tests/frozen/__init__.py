"""What a release did and offered, which later code must still do and offer."""
