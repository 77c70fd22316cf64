import json
import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any, Self

from drawfour.engine import Rules, RulesError, View, quoted
from drawfour.game import Game, MismatchError, Referee
from drawfour.record._playback import RecordedRound, RecordError
from drawfour.record._reading import FORMAT, MAX_BYTES, VERSION, Reading

BySeat = Sequence[str | None]


class Record:
    """Rounds played under one set of rules. It shows every card, so share only finished rounds.

    `options` has the edition, the rulebook and every option. `cut_off` is the number of a last
    line that was left unfinished and so was not read, or `None`.

    >>> game = Game(Rules("attack"), players=2, seed=1)
    >>> events = game.apply("draw")
    >>> record = Record(game.rules)
    >>> record.add(game, names=["Ada", "Bo"])
    >>> Record.loads(record.dumps()).resume().hands == game.hands
    True
    """

    def __init__(self, rules: Rules) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a Rules, such as game.rules, not {quoted(rules)}.")
        self.options: dict[str, Any] = rules.to_dict()
        self.rounds: list[RecordedRound] = []
        self.cut_off: int | None = None

    def add(self, game: Game, *, names: BySeat | None = None, bots: BySeat | None = None) -> None:
        """Writes down the game's round so far, or brings it up to date if it was added last.

        Call it before each `next_round()`. Left out, `names` and `bots` stay as they were.
        """
        if not isinstance(game, Game):
            raise TypeError(f"A record is written from a Game, not {quoted(game)}.")
        if game.rules != Rules.from_dict(self.options):
            raise ValueError("This game has other rules than the record.")
        if not Referee(game).has_history:
            raise ValueError("A round from Game.from_view or playout has no moves to write down.")
        steps = Referee(game).steps.copy()
        last = self.rounds[-1] if self.rounds else None
        if last is not None and len(last.names) == game.players:
            names = last.names if names is None else names
            bots = last.bots if bots is None else bots
        added = RecordedRound(
            1 if last is None else last.number + 1,
            _by_seat("names", names, game.players),
            _by_seat("bots", bots, game.players),
            steps[0]["events"][0]["scores"].copy(),
            steps,
        )
        if last is not None and (
            last.steps[0] is steps[0]
            or (not last.finished and last.steps == steps[: len(last.steps)])
        ):
            added.number = self.rounds.pop().number
        self.rounds.append(added)

    def dumps(self) -> str:
        """The record as JSON Lines."""
        lines: list[object] = [{"format": FORMAT, "version": VERSION, "rules": self.options}]
        for r in self.rounds:
            players = [
                {"name": name, "bot": bot} for name, bot in zip(r.names, r.bots, strict=True)
            ]
            line_up = {"round": r.number, "players": players, "scores": r.scores}
            lines += [line_up | ({"forfeit": r.forfeit} if r.forfeit else {}), *r.steps]
        return "".join(f"{json.dumps(line, separators=(',', ':'))}\n" for line in lines)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replaces the file in one step, so that a failure leaves the old one whole."""
        data, target = self.dumps().encode(), Path(path)
        if target.exists() and not target.is_file():
            # A pipe or a device must not be replaced.
            target.write_bytes(data)
            return
        target = target.resolve()
        draft = target.with_name(f".drawfour-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    @classmethod
    def loads(cls, data: bytes | str) -> Self:
        """Reads a record, or raises `RecordError`. Whether it keeps the rules is for `verify`."""
        reading = Reading(data)
        record = cls.__new__(cls)
        record.options, record.rounds = reading.options, reading.rounds
        record.cut_off = reading.cut_off
        return record

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        with Path(path).open("rb") as file:
            return cls.loads(file.read(MAX_BYTES + 1))

    def verify(self) -> None:
        """Makes every move again, and raises `RecordError` where the rules give something else."""
        rules = self._rules()
        for recorded in self.rounds:
            _made_again(rules, recorded, None)

    def resume(self, *, seed: int | None = None) -> Game:
        """The game as the last round stands, verified. Chance from there on comes from `seed`."""
        if not self.rounds:
            raise RecordError("The record has no round to carry on with.")
        return _made_again(self._rules(), self.rounds[-1], seed)

    def __repr__(self) -> str:
        rules = "{edition}, {rulebook} rules".format_map(self.options)
        return f"<Record of {rules}: {len(self.rounds)} round{'s' * (len(self.rounds) != 1)}>"

    def __str__(self) -> str:
        """How each round went, and the table at the end as a watcher sees it."""
        return "\n".join([repr(self)[1:-1], *map(str, [*self.rounds, *self._watched()])])

    def _repr_html_(self) -> str:
        lines = [f"<b>{escape(repr(self)[1:-1])}</b>", *(escape(str(r)) for r in self.rounds)]
        return f"<p>{'<br>'.join(lines)}</p>{''.join(v._repr_html_() for v in self._watched())}"

    def _watched(self) -> Iterator[View]:
        """Nothing, unless today's rules bear the last round out."""
        with suppress(RecordError):
            yield self.resume().view(None)

    def _rules(self) -> Rules:
        try:
            return Rules.from_dict(self.options)
        except RulesError as error:
            raise RecordError(f"The header's rules are refused. {error}") from None


def _by_seat(what: str, given: BySeat | None, players: int) -> list[str | None]:
    if given is None:
        return [None] * players
    listed = [] if isinstance(given, str) else list(given)
    if len(listed) != players or not all(
        text is None or (isinstance(text, str) and len(text) <= 200) for text in listed
    ):
        raise ValueError(
            f"{what} needs a text of up to 200 characters, or None, for each of {players} seats."
        )
    return listed


def _made_again(rules: Rules, recorded: RecordedRound, seed: int | None) -> Game:
    # Seeded in any case, so that a copy of the game goes on as the game does.
    done, seed = 0, secrets.randbits(128) if seed is None else seed
    try:
        referee = Referee.replay(rules, recorded.steps[0], seed)
        for step in recorded.steps[1:]:
            done += 1
            referee.follow(step)
    except MismatchError as error:
        what = f"Move {done} ({quoted(recorded.steps[done]['move'])})" if done else "The deal"
        cause = f"{what} of round {recorded.number} does not verify: {str(error).rstrip('.')}."
        raise RecordError(cause, recorded._lines[done] if recorded._lines else None) from None
    return referee.game
