"""Who is at a table: coming, going, returning and hosting."""
