"""Who is at a table and what they have agreed. This is stored, so fields may only be added."""

from datetime import date
from functools import cached_property
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from drawfour.engine import MAX_PLAYERS
from drawfour.protocol import Refusal
from drawfour.protocol.messages import Help, Settings

# In place of a name that has been deleted or hidden.
NAMELESS = "Player"
STAND_IN_LEVEL = "normal"


class Badge(Struct, frozen=True, omit_defaults=True):
    """Whose profile a seat's rounds count for, and what it shows the others."""

    profile: str
    level: int
    back: str
    theme: str
    # Whether the profile is on a guest's own phone, and `profile` only stands for it.
    guest: bool = False


class Member(NamedTuple):
    """Somebody about to sit down."""

    name: str
    look: int | None = None
    badge: Badge | None = None
    browser: str | None = None


class Token(Struct, frozen=True, omit_defaults=True):
    """The hash of a token, and the ids of the people whose hands it opens, in rising order."""

    hash: str
    people: tuple[int, ...]
    # Whom it was first for. Its messages' ids are kept under this, whoever comes and goes.
    sender: int
    # The hash of the cookie of the browser that it was given to.
    browser: str | None = None


class Removed(Struct, frozen=True):
    """Somebody whom the host keeps out."""

    id: int
    name: str
    look: int
    # What they are known by: their profile's id, and the hashes of their tokens and browsers.
    marks: tuple[str, ...]


class Transfer(Struct, frozen=True):
    """The hash of a key that moves a seat to another device."""

    hash: str
    until: float
    # Whether the others on the same device stay behind.
    alone: bool = False
    people: tuple[int, ...] = ()


class Claim(Struct, frozen=True):
    """The hash of a token whose holder says that a seat is theirs."""

    hash: str
    number: int
    browser: str | None = None


class Player(Struct, frozen=True, omit_defaults=True):
    # Ids rise in the order of joining, and are never used twice.
    id: int
    name: str
    look: int
    bot: str | None = None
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
    transfer: Transfer | None = None
    claim: Claim | None = None
    # The player whose device, and so whose connection, this one shares.
    beside: int | None = None
    help: tuple[Help, ...] = ()
    # Whether they are at a page, which shows dares, and not a program.
    dares: bool = False
    # Only in older logs, where a device's tokens are its keeper's: see `Setup.upgraded`.
    token_hash: str | None = None
    spare_hashes: tuple[str, ...] = ()

    @property
    def keeper(self) -> int:
        """The id of the first person on this one's device."""
        return self.beside or self.id

    @property
    def as_writer(self) -> int | None:
        return self.id if self.stranger else None

    @property
    def stand_in(self) -> bool:
        return self.bot is None and (self.absent or self.gone is not None)

    @property
    def standing(self) -> tuple[int, int]:
        return self.matches_won, self.rounds_won


class Setup(Struct, frozen=True, omit_defaults=True, dict=True):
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
    # Winners who have gone home, for the night's standings.
    departed: tuple[Player, ...] = ()
    # The stranger who, as host, wrote what is on the cards.
    writer: int | None = None
    # The oldest first.
    tokens: tuple[Token, ...] = ()
    removed: tuple[Removed, ...] = ()
    # The daily deal or the puzzle that this table is for, for good.
    day: date | None = None
    puzzle: str | None = None

    def upgraded(self) -> "Setup":
        """Older logs do not say who was added with which token, so each opens its whole device."""
        setup = self
        for keeper in (p for p in self.players if p.token_hash):
            people = tuple(sorted({keeper.id, *(p.id for p in self.device_of(keeper))}))
            hashes = (keeper.token_hash, *keeper.spare_hashes)
            tokens = (Token(each, people, keeper.id) for each in hashes if each)
            setup = setup.changing(keeper, token_hash=None, spare_hashes=())
            setup = replace(setup, tokens=(*setup.tokens, *tokens))
        for player in self.people:
            if (offered := player.transfer) and not offered.people:
                moving = [player] if offered.alone else self.device_of(player)
                offered = replace(offered, people=tuple(p.id for p in moving))
                setup = setup.changing(player, transfer=offered)
        return setup

    @property
    def staying(self) -> list[Player]:
        return [p for p in self.players if p.gone is None]

    @property
    def people(self) -> list[Player]:
        return [p for p in self.staying if p.bot is None]

    @cached_property
    def dropped_out(self) -> tuple[Player, ...]:
        """Those who are still waited for, which is only while somebody is here to wait."""
        away = (p for p in self.players if not (p.connection or p.bot or p.stand_in))
        return tuple(away) if self.attended else ()

    @property
    def gone_winners(self) -> list[Player]:
        return [p for p in self.departed + self.players if p.gone and p.rounds_won and not p.bot]

    @property
    def full(self) -> bool:
        return len(self.staying) >= MAX_PLAYERS

    @property
    def host(self) -> Player | None:
        """Whoever joined first of those who are about, so a host who comes back is host again."""
        people = [] if self.matched else self.people
        return min(people, key=lambda p: (p.absent, p.id), default=None)

    @property
    def among_strangers(self) -> bool:
        return self.listed or self.matched or any(p.stranger for p in self.staying)

    @property
    def words_hidden(self) -> bool:
        """Whether the words on the cards are kept from the table, as they would serve as chat."""
        return self.among_strangers or self.writer is not None

    def shows_words_to(self, reader: int | None) -> bool:
        """Of hidden words, a stranger who hosts is shown their own, and a friend the friends'."""
        if not self.words_hidden:
            return True
        host = self.host
        return host is not None and host.id == reader and self.writer == host.as_writer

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

    def hints_for(self, player_id: int | None) -> bool:
        player = self.find(player_id)
        return self.hints or (player is not None and "hints" in player.help)

    def device_of(self, player: Player) -> list[Player]:
        """Everyone who plays on the same device, this player included."""
        return [p for p in self.staying if p.keeper == player.keeper]

    def shares(self, player: Player) -> bool:
        return player.beside is not None or any(p.beside == player.id for p in self.staying)

    def find(self, player_id: int | None) -> Player | None:
        for player in self.players:
            if player.id == player_id:
                return player
        return None

    def of_profile(self, profile: str) -> Player | None:
        return next((p for p in self.staying if p.badge and p.badge.profile == profile), None)

    def wearing(self, badge: Badge | None) -> Player | None:
        """Who sits here for the same profile."""
        return None if badge is None else self.of_profile(badge.profile)

    def player(self, player_id: int) -> Player:
        found = self.find(player_id)
        if found is None or found.gone is not None:
            raise Refusal("no_such_player", player=player_id)
        return found

    def seating(self, ids: list[int]) -> "Setup":
        """With just these players, who must not have gone, in this order."""
        return replace(self, players=tuple(map(self.player, ids)))

    def changing_device(self, player: Player, **changes: Any) -> "Setup":
        ids = [p.id for p in self.device_of(player)]
        players = (replace(p, **changes) if p.id in ids else p for p in self.players)
        return replace(self, players=tuple(players))

    def changing(self, player: Player, **changes: Any) -> "Setup":
        players = (replace(p, **changes) if p.id == player.id else p for p in self.players)
        return replace(self, players=tuple(players))
