"""Work that is too slow for the tables' own process."""
