"""What a table stores, and its state as the fold of that."""
