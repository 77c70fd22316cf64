"""Whose profile a request is for. A device holds its token in a cookie that scripts cannot read."""

import logging
import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from starlette.requests import Request
from starlette.responses import Response

from drawfour.players import _profiles as profiles
from drawfour.players._profiles import Profile
from drawfour.protocol._messages import AsProfile
from drawfour.protocol._refusal import Refusal
from drawfour.protocol._text import checked_name
from drawfour.server._addresses import Reach
from drawfour.server._hall import Hall
from drawfour.store._store import ConflictError, Sql, StoreError
from drawfour.table._seating import new_token
from drawfour.table._setup import Member

log = logging.getLogger("drawfour")

T = TypeVar("T")

COOKIE = "drawfour_profile"
# The most that browsers allow. Each game renews it.
_COOKIE_SECONDS = 400 * 86400
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")


class Visitor(NamedTuple):
    profile: Profile
    token: str


def token_of(request: Request) -> str | None:
    token = request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def profile_of(sql: Sql, request: Request) -> Profile | None:
    token = token_of(request)
    return None if token is None else profiles.on_device(sql, token)


def id_of(sql: Sql, request: Request) -> str | None:
    profile = profile_of(sql, request)
    return None if profile is None else profile.id


def own_profile(sql: Sql, request: Request) -> Profile:
    profile = profile_of(sql, request)
    if profile is None:
        raise Refusal("no_profile")
    return profile


def member_of(visitor: Visitor | None) -> Member | None:
    return None if visitor is None else visitor.profile.member


class Visitors:
    def __init__(self, hall: Hall, reach: Reach) -> None:
        self.hall = hall
        self.node = hall.node
        self._reach = reach

    async def ask(self, work: Callable[[Sql], T]) -> T:
        """Runs a transaction. A refusal does not roll it back, as that would redo others' moves."""

        def gently(sql: Sql) -> T | Refusal:
            try:
                return work(sql)
            except Refusal as refusal:
                return refusal

        try:
            result = await self.node.store.transact(gently)
        except (StoreError, ConflictError) as error:
            log.error("Profiles cannot be read or saved: %s", error)
            raise Refusal("not_saved") from None
        if isinstance(result, Refusal):
            raise result
        return result

    async def welcome(self, request: Request, name: str, *, rename: bool = False) -> Visitor:
        """This device's profile, which is made now if there is none."""
        name, now = checked_name(name, self.node.limits.name_length), self.node.clock()
        # Cookies know no ports, so an unknown token may be another server's, and must be kept.
        token = token_of(request) or new_token()
        allowance = self.hall.gate.profiles[request.state.address]
        may_make = allowance.left() >= 1
        code = request.path_params.get("code", "").upper()

        def work(sql: Sql) -> tuple[Profile, bool]:
            profile = profiles.on_device(sql, token)
            if profile is None:
                if not may_make:
                    raise Refusal("slow_down", what="new profiles")
                return profiles.make(sql, token, name, now), True
            # A second seat taken from the same browser is somebody else's, and so is its name.
            if rename and not profiles.has_sat_at(sql, profile, code):
                profile.name = name
                profiles.save(sql, profile, now)
            return profile, False

        profile, made = await self.ask(work)
        if made:
            allowance.take()
        return Visitor(profile, token)

    async def for_seat(self, request: Request, name: str, wish: AsProfile | None) -> Visitor | None:
        """Nobody is kept from a game for want of a profile."""
        if wish is None:
            return None
        try:
            return await self.welcome(request, name, rename=wish.rename)
        except Refusal:
            return None

    def stamped(self, request: Request, response: Response, visitor: Visitor | None) -> Response:
        if visitor is not None:
            public = self._reach.public_url == f"https://{request.url.netloc}"
            secure = public or request.url.scheme == "https"
            response.set_cookie(
                COOKIE, visitor.token, _COOKIE_SECONDS, httponly=True, secure=secure
            )
        return response
