"""The HTTP and WebSocket edge. Internal: its routes are public, its Python names are not."""
