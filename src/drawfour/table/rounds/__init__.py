"""The round at a table: its deal and its moves."""
