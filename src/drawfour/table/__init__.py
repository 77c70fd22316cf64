"""A live table: seats, host, clocks and bot turns, with no sockets and no SQL. Internal.

A table is the fold of its log. A request or a timer becomes one entry, or a `Refusal` that changes
nothing. The time is always handed in, so whichever process holds the log can carry on.
"""
