"""Dice that writers roll in their texts, and the record of them."""
