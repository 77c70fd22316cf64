"""The weights behind `hard` and `expert`, and how they are tuned."""
