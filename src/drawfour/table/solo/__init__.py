"""Set tables for one person."""
