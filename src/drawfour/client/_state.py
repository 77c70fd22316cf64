"""What the server's `state` messages add up to."""

from typing import Any

from drawfour import View
from drawfour.client._errors import not_understood
from drawfour.client._line import Message


class State:
    def __init__(self) -> None:
        self.view: View | None = None
        # Apart from the view's, which its owner may change.
        self._events: list[dict[str, Any]] = []
        self.prompt = 0
        self.you: int | None = None
        self.about: dict[str, Any] = {}
        self.names: list[str] = []

    def update(self, message: Message) -> None:
        try:
            self.about = message.get("table", self.about)
            self.prompt, self.you = message["prompt"], message["you"]
            players = {player["id"]: player["name"] for player in self.about["players"]}
            self.names = [
                players.get(who, f"Seat {n}") for n, who in enumerate(self.about["seats"])
            ]
            events = message["events"]
            anew = message["fresh"] or any(e["type"] in ("deal", "position") for e in events[:1])
            if self.view is not None and not anew:
                events = self._events + events
            self._events = events
            self.view = None if message["view"] is None else View.from_dict(message["view"], events)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise not_understood("The table's address") from error
