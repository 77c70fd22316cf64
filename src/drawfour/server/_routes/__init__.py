"""The HTTP routes of docs/protocol.md and docs/profiles.md.

`ROUTES` leaves out those of `inviting` and `matching`, which the site with no server does without,
and those of `guests`, which only it has.
"""

from drawfour.server._routes import export, profiles, returning, rounds, rules, tables

_FILES = tables, returning, rules, profiles, export, rounds
ROUTES = [route for file in _FILES for route in file.router]
