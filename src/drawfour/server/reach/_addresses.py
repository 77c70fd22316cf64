"""Where this server can be reached, and by whom."""

import ipaddress
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.requests import Request

from drawfour.server.reach._tunnel import Tunnel

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


def as_number(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str | None) -> bool:
    if (address := as_number(host or "")) is None:
        return f".{host}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@dataclass
class Addresses:
    public_url: str | None = None
    lan_url: str | None = None
    # Listens at one of the machine's addresses, and sets `lan_url`.
    open_lan: Callable[[str], Awaitable[None]] | None = None
    # Not where a proxy or a tunnel of the operator's already leads here.
    tunnel: Tunnel | None = None

    def base_url(self, request: Request) -> tuple[str, bool]:
        """The start of a link for friends, and whether it works on this machine only."""
        if self.public_url is not None:
            return self.public_url, False
        if self.tunnel is not None and self.tunnel.url is not None:
            return self.tunnel.url, False
        asked = f"{request.url.scheme}://{request.url.netloc}"
        if not is_loopback(request.url.hostname):
            return asked, False
        return (asked, True) if self.lan_url is None else (self.lan_url, False)


def is_from_this_machine(request: Request) -> bool:
    """The Host is checked too, against a page whose own name has been pointed at loopback."""
    return (
        not request.scope.get("tunneled")
        and request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(request.url.hostname)
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )
