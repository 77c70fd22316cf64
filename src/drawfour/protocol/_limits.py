"""How much a client may ask. Each limit is above what a party behind one router needs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 8 * 1024
    body_bytes: int = 128 * 1024
    # Of a downloaded profile that is taken back in. An address may send twice that in an hour.
    import_bytes: int = 2_000_000_000
    name_length: int = 40
    chat_length: int = 300
    # For each player, with ten seconds' worth allowed at once. Accepted moves are not counted.
    messages_per_second: int = 30
    chats_per_minute: int = 30
    # For each address.
    requests_per_minute: int = 1200
    chats_per_address: int = 600  # a minute
    # Stored for messages that are not moves; and for everything, beyond which moves are slowed.
    change_bytes_per_minute: int = 6_000_000
    stored_bytes_per_hour: int = 250_000_000
    wrong_codes_per_minute: int = 30
    sockets_per_address: int = 300
    tables_per_address: int = 300  # an hour
    profiles_per_address: int = 300  # an hour
    replays_per_minute: int = 120
    deck_trials_per_minute: int = 30
    reviews_per_address: int = 120  # an hour
    # In all.
    watchers: int = 50  # at one table
    table_bytes: int = 100_000_000  # of one table's log
    round_moves: int = 3000
    tables: int = 200_000
    expiry_days: int = 30
    stand_in_seconds: int = 30
    match_wait_seconds: int = 15
    replay_days: int = 365
    profile_days: int = 730
    # The coach's processor time for one review, and how many may wait for it in one process.
    review_seconds: int = 15
    reviews_waiting: int = 4
