"""The HTTP routes of docs/protocol.md and docs/profiles.md."""

from drawfour.server._routes import matching, profiles, returning, rounds, rules, tables

_FILES = tables, returning, rules, profiles, matching, rounds
ROUTES = [route for file in _FILES for route in file.router]
