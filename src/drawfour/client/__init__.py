"""Joins an online table by its link, so that a program can play there with people."""

from drawfour.client._errors import TableError
from drawfour.client._table import Table, join

__all__ = ["Table", "TableError", "join"]
