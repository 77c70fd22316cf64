"""Counting how fast a client asks for things."""

import ipaddress
import time
from collections import Counter

from drawfour.protocol import Limits, Refusal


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

    def is_full(self) -> bool:
        return self.left() >= self._size

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1


class ByAddress:
    def __init__(self, size: int, seconds: float) -> None:
        self._size, self._seconds = size, seconds
        self._buckets: dict[str, Bucket] = {}

    def __getitem__(self, address: str) -> Bucket:
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._size, self._seconds)
        return self._buckets[address]

    def forget_idle(self) -> None:
        self._buckets = {k: bucket for k, bucket in self._buckets.items() if not bucket.is_full()}


def household(address: str) -> str:
    """One IPv6 home has a whole /64, so it is counted as one address."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv4Address):
        return address
    return str(parsed.ipv4_mapped or ipaddress.ip_network((int(parsed), 64), strict=False))


class Allowances:
    """The limits that are counted by a client's address, in this process."""

    def __init__(self, limits: Limits) -> None:
        self.requests = ByAddress(limits.requests_per_minute, 60)
        self.wrong_codes = ByAddress(limits.wrong_codes_per_minute, 60)
        self.tables = ByAddress(limits.tables_per_address, 3600)
        self.wrong_recovery_codes = ByAddress(limits.wrong_codes_per_minute, 60)
        self.profiles = ByAddress(limits.profiles_per_address, 3600)
        self.replays = ByAddress(limits.replays_per_minute, 60)
        self.reviews = ByAddress(limits.reviews_per_address, 3600)
        self.sockets: Counter[str] = Counter()

    def check_guessing(self, address: str) -> None:
        """Right codes are refused too, or the refusal would tell them from wrong ones."""
        if self.wrong_codes[address].left() < 1:
            raise Refusal("slow_down", what="wrong table codes")

    def forget_idle(self) -> None:
        for counted in vars(self).values():
            if isinstance(counted, ByAddress):
                counted.forget_idle()
        self.sockets = +self.sockets
