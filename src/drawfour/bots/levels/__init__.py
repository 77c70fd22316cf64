"""How each level chooses."""
