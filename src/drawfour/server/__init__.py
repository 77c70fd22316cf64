"""The HTTP and WebSocket edge. Internal: its routes are public, its Python names are not.

`drawfour.server.running` is apart, so that worker processes do not load a web server.
"""

from drawfour.server._config import Config, StartError
from drawfour.server._database import back_up, hide_name
from drawfour.server._folder import AlreadyRunningError

__all__ = ["AlreadyRunningError", "Config", "StartError", "back_up", "hide_name"]
