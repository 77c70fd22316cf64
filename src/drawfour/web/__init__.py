"""What the browser is served: pages, scripts, art and translations. The server mounts it."""

from drawfour.web._render import warm_up
from drawfour.web._routes import missing_page, routes, table_page

__all__ = ["missing_page", "routes", "table_page", "warm_up"]
