"""The weights behind `hard` and `expert`. `scripts/tune_bots.py` makes them."""
