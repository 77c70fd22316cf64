"""Why the server will not do something."""

from typing import Any, Literal, NotRequired, TypedDict

from drawfour import IllegalMove, RulesError

# Each code's HTTP status and usual message. The engine's codes are refusals too.
REFUSALS = {
    "bad_request": (400, "The request is not understood."),
    "bad_rules": (400, "These rules cannot be played."),
    "bad_name": (400, "Type a name."),
    "bad_text": (400, "Type something to say."),
    "too_large": (413, "That is more than the limit of {limit} bytes."),
    "not_found": (404, "There is nothing at this address."),
    "stale": (409, "The game has moved on since then."),
    "too_early": (409, "Too early: give them a moment to call Uno."),
    "paused": (409, "The game is paused."),
    "not_started": (409, "The cards have not been dealt yet."),
    "round_in_progress": (409, "A round is being played."),
    "no_clock": (409, "This round has no clock."),
    "no_hints": (409, "There are no hints at this table."),
    "not_seated": (403, "You have no seat in this round."),
    "host_only": (403, "Only the host can do that."),
    "no_such_player": (404, "There is no such player at this table."),
    "not_your_player": (403, "That player is not on this device."),
    "one_each": (409, "Among strangers, everyone needs a device of their own."),
    "table_full": (409, "This table is full: it holds ten."),
    "table_locked": (403, "The host has locked this table."),
    "kept_out": (403, "Someone on this device was removed. Ask the host to let them back in."),
    "table_used_up": (409, "This table has stored as much as one may. Make a new one."),
    "own_cards_on_show": (409, "Own cards' names are on show: list the table from the lobby."),
    "people_playing": (409, "The rest can be skipped once only bots are still in."),
    "link_used": (403, "That link has been used, or is too old. Ask for a new one."),
    "nobody_to_ask": (409, "Nobody is here who could let you take that seat."),
    "need_players": (409, "A game needs at least two players. Add a bot or invite a friend."),
    "slow_down": (429, "Too many {what} in a short time. Wait a moment."),
    "too_many_tables": (429, "No more tables can be made just now."),
    "too_many_watchers": (429, "This table has as many watchers as it can take."),
    "not_saved": (503, "The server could not save that, so nothing has changed."),
    "foreign_origin": (403, "Requests from other sites are refused."),
    "unknown_host": (
        403,
        "This server does not answer to the name {host}. If that is your tunnel or proxy, start"
        " drawfour with --public-url and its address, or with --trusted-proxies.",
    ),
    "local_only": (403, "Only the machine that runs drawfour can do that."),
    "no_network": (409, "This machine does not seem to be on a home network."),
    "no_chat": (403, "Among strangers there are only reactions."),
    "rated_table": (409, "That cannot be done in a rated game."),
    "set_table": (409, "That cannot be done in a daily deal or a puzzle."),
    "no_such_day": (404, "The daily deals run from {first} to {last}, so there is none for {day}."),
    "no_win": (409, "There is no win from here. Take a move back, or start again."),
    "no_profile": (404, "This device has no profile yet."),
    "signed_out": (409, "This device was signed out of its profile, or the profile was deleted."),
    "still_playing": (409, "You are still in a rated game, at table {table}."),
    "bad_recovery_code": (403, "No profile has that recovery code."),
    "not_an_export": (400, 'That is not a file from "Download my data", which is JSON in UTF-8.'),
    "damaged_export": (400, "That file is damaged. {cause}"),
    "newer_export": (400, "That file is from a newer drawfour. Upgrade this one to take it in."),
    "too_many_rounds": (413, "That file has more than the limit of {limit} rounds."),
    "still_locked": (403, "That is not unlocked yet."),
    "not_waiting": (404, "You are no longer waiting for a game."),
    "no_such_round": (404, "There is no such replay, or its players have not shared it."),
    "coach_busy": (429, "The coach is busy with other rounds. Try again in a minute."),
    "too_slow": (409, "This takes too long to work out."),
    "no_review": (409, "The coach cannot review this round."),
    "no_such_table": (404, "There is no table with that code. It may have expired."),
    "table_damaged": (410, "This table's data is damaged, so it cannot be opened."),
    "bad_token": (403, "That token belongs to nobody at this table."),
    "removed": (403, "The host has removed you from this table."),
    "left": (403, "You have left this table."),
    "replaced": (409, "You are playing in another tab now."),
}


class Refused(TypedDict):
    type: Literal["error"]
    id: str | int | None
    code: str
    message: str
    params: dict[str, Any]
    fatal: NotRequired[bool]


class Refusal(Exception):
    def __init__(self, code: str, message: str | None = None, /, **params: Any) -> None:
        self.status, usual = REFUSALS.get(code, (409, ""))
        super().__init__(message or usual.format(**params))
        self.code = code
        self.params = params

    def __reduce__(self) -> tuple[object, ...]:
        """It may be raised in a worker process."""
        return Refusal, (self.code, str(self)), vars(self)

    @classmethod
    def of(cls, error: IllegalMove | RulesError) -> "Refusal":
        if isinstance(error, IllegalMove):
            return cls(error.code, str(error), **error.params)
        params = {**error.params, "option": error.option, "reason": error.reason}
        return cls("bad_rules", str(error), **params)

    def to_dict(self) -> dict[str, Any]:
        return {"code": self.code, "message": str(self), "params": self.params}

    def as_message(self, id: str | int | None = None) -> Refused:
        code, params = self.code, self.params
        return {"type": "error", "id": id, "code": code, "message": str(self), "params": params}
