"""Counting how fast a client asks for things."""

import asyncio
import ipaddress
import time
from collections import Counter

from drawfour.protocol import Limits, Refusal
from drawfour.server.reach._addresses import as_number

_BURST_SECONDS = 10
_FORGOTTEN_AT_ONCE = 500


class Bucket:
    """Allows `size` at once, and then `size` in every `seconds`."""

    __slots__ = ("_at", "_left", "_rate", "_size")

    def __init__(self, size: int, seconds: float) -> None:
        self._size = size
        self._rate = size / seconds
        self._left = float(size)
        self._at = time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._left + (now - self._at) * self._rate, self._size)
        self._at = now
        return self._left

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True

    def owe(self, amount: int) -> None:
        """For what is known only afterwards, so it may leave a debt."""
        self._left = self.left() - amount

    def seconds_in_debt(self) -> float:
        return 0.0 if self._left >= 0 else max(-self.left(), 0.0) / self._rate

    def give_back(self) -> None:
        self._left += 1


class Buckets(dict[str, Bucket]):
    def __init__(self, size: int, seconds: float) -> None:
        self._size, self._seconds = size, seconds

    def __missing__(self, whose: str) -> Bucket:
        return self.setdefault(whose, Bucket(self._size, self._seconds))

    async def forget_idle(self) -> None:
        for count, whose in enumerate(list(self), start=1):
            if whose in self and self[whose].left() >= self._size:
                del self[whose]
            if count % _FORGOTTEN_AT_ONCE == 0:
                await asyncio.sleep(0)


class GuestBuckets(Buckets):
    """Small ones for all but the `owner`, who keeps those that there were."""

    def __init__(self, size: int, seconds: float, owner: str, usual: Buckets) -> None:
        super().__init__(size, seconds)
        self._owner, self._usual = owner, usual

    def __missing__(self, whose: str) -> Bucket:
        return self._usual[whose] if whose == self._owner else super().__missing__(whose)


def household(address: str) -> str:
    """One IPv6 home has a whole /64, so it is counted as one address."""
    if not isinstance(parsed := as_number(address), ipaddress.IPv6Address):
        return address
    return str(parsed.ipv4_mapped or ipaddress.ip_network((int(parsed), 64), strict=False))


class Allowances:
    """The limits that are counted in this process, by a client's address unless it says so."""

    def __init__(self, limits: Limits) -> None:
        self.requests = Buckets(limits.requests_per_minute, 60)
        self.wrong_codes = Buckets(limits.wrong_codes_per_minute, 60)
        self.tables = Buckets(limits.tables_per_address, 3600)
        self.wrong_recovery_codes = Buckets(limits.wrong_codes_per_minute, 60)
        self.profiles = Buckets(limits.profiles_per_address, 3600)
        self.replays = Buckets(limits.replays_per_minute, 60)
        self.deck_trials = Buckets(limits.deck_trials_per_minute, 60)
        self.reviews = Buckets(limits.reviews_per_address, 3600)
        self.talk = Buckets(limits.chats_per_address, 60)
        self.change_bytes = Buckets(limits.change_bytes_per_minute, 60)
        self.stored_bytes = Buckets(limits.stored_bytes_per_hour, 3600)
        self.import_bytes = Buckets(limits.import_bytes * 2, 3600)
        # By player, so that a new connection brings no new allowance.
        self.messages = Buckets(limits.messages_per_second * _BURST_SECONDS, _BURST_SECONDS)
        self.chats = Buckets(limits.chats_per_minute, 60)
        self.sockets: Counter[str] = Counter()
        self.imports: Counter[str] = Counter()

    def check_guessing(self, address: str) -> None:
        """Right codes are refused too, or the refusal would tell them from wrong ones."""
        if self.wrong_codes[address].left() < 1:
            raise Refusal("slow_down", what="wrong table codes")

    async def forget_idle(self) -> None:
        for counted in vars(self).values():
            if isinstance(counted, Buckets):
                await counted.forget_idle()
        self.sockets, self.imports = +self.sockets, +self.imports
