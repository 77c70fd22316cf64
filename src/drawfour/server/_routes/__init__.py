"""The HTTP routes of docs/protocol.md and docs/profiles.md."""

from drawfour.server._routes import matching, profiles, rounds, rules, tables

ROUTES = [*tables.router, *rules.router, *profiles.router, *matching.router, *rounds.router]
