"""Profiles, awards, ratings, matchmaking, replays and the coach. Internal.

Functions that take `sql` run inside one transaction of the store, so they hold on any number of
processes. They may be run again after a rollback, and they refuse before they write.
"""
