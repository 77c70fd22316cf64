"""A round's history, as the referee saw it and as each seat did."""

from typing import Final, cast

from drawfour.engine.events import Event, GameEvent, Secret, Step
from drawfour.engine.views._secrecy import seen_by


class Log:
    def __init__(self, steps: list[Step]) -> None:
        self.steps: Final = steps
        self.events: Final[list[Event]] = [event for step in steps for event in step["events"]]
        self._seen: Final[dict[int | None, list[Event]]] = {}

    def begin(self, step: Step) -> None:
        step["chance"] = []
        step["events"] = []
        self.steps.append(step)

    def add(self, public: GameEvent, secret: Secret | None = None) -> None:
        event = cast(Event, public)
        if secret is not None:
            event["secret"] = secret
        self.events.append(event)
        self.latest().append(event)

    def add_chance(self, outcome: list[str] | int) -> None:
        self.steps[-1]["chance"].append(outcome)

    def latest(self) -> list[Event]:
        """The events of the last step."""
        events: list[Event] = self.steps[-1]["events"]
        return events

    def seen_by(self, seat: int | None) -> list[Event]:
        """The log's own list, which is only ever added to."""
        seen = self._seen.setdefault(seat, [])
        for index in range(len(seen), len(self.events)):
            seen.append(seen_by(self.events[index], seat))
        return seen

    def copy(self) -> "Log":
        # Finished steps never change, so the copies can share them.
        return Log(self.steps.copy())
