"""Who is at a table and what they have agreed. This is stored, so fields may only be added."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from drawfour.protocol import Refusal
from drawfour.protocol.messages import Settings

# In place of a name that has been deleted or hidden.
NAMELESS = "Player"


class Badge(Struct, frozen=True):
    """Whose profile a seat's rounds count for, and what it shows the others."""

    profile: str
    level: int
    back: str
    theme: str


class Member(NamedTuple):
    """Somebody about to sit down."""

    name: str
    look: int | None = None
    badge: Badge | None = None


class Player(Struct, frozen=True, omit_defaults=True):
    # Ids rise in the order of joining, and are never used twice.
    id: int
    name: str
    look: int
    bot: str | None = None
    token_hash: str | None = None
    # As NODE/NUMBER, so that any process can tell whose it is.
    connection: str | None = None
    # When that connection came, or the last one went.
    since: float = 0.0
    # Away for so long that a bot plays the hand, and somebody else hosts.
    absent: bool = False
    held: bool = False
    gone: Literal["left", "removed"] | None = None
    rounds_won: int = 0
    matches_won: int = 0
    badge: Badge | None = None
    # Came while the table was listed.
    stranger: bool = False

    @property
    def stand_in(self) -> bool:
        return self.bot is None and (self.absent or self.gone is not None)


class Setup(Struct, frozen=True, omit_defaults=True):
    # Every option is spelled out, so that a table outlives a change of defaults.
    rules: dict[str, Any]
    settings: Settings
    # In seat order for the next deal. One who has gone stays until the round on show is replaced.
    players: tuple[Player, ...] = ()
    last_id: int = 0
    locked: bool = False
    paused: bool = False
    lesson: str | None = None
    listed: bool = False
    # Made by matchmaking: one rated round, with no host.
    matched: bool = False

    @property
    def staying(self) -> list[Player]:
        return [p for p in self.players if p.gone is None]

    @property
    def people(self) -> list[Player]:
        return [p for p in self.staying if p.bot is None]

    @property
    def host(self) -> Player | None:
        """Whoever joined first of those who are about, so a host who comes back is host again."""
        people = [] if self.matched else self.people
        return min(people, key=lambda p: (p.absent, p.id), default=None)

    @property
    def among_strangers(self) -> bool:
        return self.listed or self.matched or any(p.stranger for p in self.staying)

    @property
    def attended(self) -> bool:
        return any(p.connection is not None for p in self.players)

    @property
    def running(self) -> bool:
        """Whether bots and clocks go on: only while somebody is looking."""
        return not self.paused and any(p.connection and not p.held for p in self.players)

    @property
    def hints(self) -> bool:
        return len(self.people) == 1 if self.settings.hints is None else self.settings.hints

    def find(self, player_id: int | None) -> Player | None:
        for player in self.players:
            if player.id == player_id:
                return player
        return None

    def wearing(self, badge: Badge | None) -> Player | None:
        """Who sits here for the same profile."""
        profile = badge and badge.profile
        return next((p for p in self.staying if p.badge and p.badge.profile == profile), None)

    def player(self, player_id: int) -> Player:
        found = self.find(player_id)
        if found is None or found.gone is not None:
            raise Refusal("no_such_player", player=player_id)
        return found

    def changing(self, player: Player, **changes: Any) -> "Setup":
        players = (replace(p, **changes) if p.id == player.id else p for p in self.players)
        return replace(self, players=tuple(players))
