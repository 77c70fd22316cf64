"""A table's tokens. Each opens the hands of those it was given for, and of those added with it."""

import hashlib
import secrets
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from drawfour.protocol import Refusal
from drawfour.table.log._setup import Player, Setup, Token

# Beside the first token for the same people, which always works.
_SPARES = 4


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    # A token has 192 random bits, so a fast hash with no salt is enough.
    return hashlib.sha256(token.encode()).hexdigest()


def find_token(setup: Setup, wanted: str) -> Token | None:
    return next((t for t in setup.tokens if secrets.compare_digest(t.hash, wanted)), None)


def opened_by(setup: Setup, token: Token) -> list[Player]:
    """Those of its people who are still at the table, the first to come first."""
    return [p for n in token.people if (p := setup.find(n)) and p.gone is None]


def checked_token(setup: Setup, text: str) -> Token:
    token = find_token(setup, hashed(text))
    if token is None:
        raise Refusal("bad_token")
    if not opened_by(setup, token):
        gone = [p.gone for p in setup.players if p.gone and p.id in token.people]
        raise Refusal(gone[-1] if gone else "bad_token")
    return token


def with_token(setup: Setup, token_hash: str, ids: Iterable[int], browser: str | None) -> Setup:
    people = tuple(sorted(ids))
    tokens = (*setup.tokens, Token(token_hash, people, people[0], browser))
    alike: dict[tuple[int, ...], list[Token]] = {}
    for token in tokens:
        alike.setdefault(tuple(p.id for p in opened_by(setup, token)), []).append(token)
    stale = {token for opened, same in alike.items() if opened for token in same[1:-_SPARES]}
    return replace(setup, tokens=tuple(token for token in tokens if token not in stale))


def extended(setup: Setup, token: Token, player: Player) -> Setup:
    """The token also opens this player's hand. No other token of its people does."""
    wider = replace(token, people=(*token.people, player.id))
    return replace(setup, tokens=tuple(wider if t == token else t for t in setup.tokens))


def withdrawn(setup: Setup, player: Player, condition: Callable[[Token], bool]) -> Setup:
    """Such tokens no longer open this player's hand, nor does any link that is still unused."""

    def narrowed(token: Token) -> Token:
        return replace(token, people=tuple(n for n in token.people if n != player.id))

    for other in setup.players:
        if other.transfer and player.id in other.transfer.people:
            setup = setup.changing(other, transfer=None)
    tokens = (narrowed(token) if condition(token) else token for token in setup.tokens)
    return replace(setup, tokens=tuple(token for token in tokens if token.people))
