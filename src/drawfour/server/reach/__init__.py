"""How other devices reach this server."""
