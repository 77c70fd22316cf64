"""The HTTP and WebSocket edge. Internal: its routes are public, its Python names are not.

`drawfour.server.running` is apart, so that worker processes do not load a web server.
"""

from drawfour.server._config import Config
from drawfour.server._database import AlreadyRunningError, back_up, hide_name
from drawfour.store import StartError

__all__ = ["AlreadyRunningError", "Config", "StartError", "back_up", "hide_name"]
