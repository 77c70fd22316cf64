"""Where this server can be reached, by which names, and for which sites."""

import ipaddress
import logging
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.types import Scope

from drawfour.protocol import Refusal
from drawfour.server._config import Config
from drawfour.server.reach._tunnel import Tunnel

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")

log = logging.getLogger("drawfour")

_HOST = re.compile(r"(?:([\w.~-]{0,254})|\[([0-9a-f:.]{2,45})\])(?::\d{0,5})?", re.ASCII)
# Nobody on the internet can register these, or point them at this machine.
_LOCAL_ENDINGS = (".localhost", ".local")
_HOME_ENDINGS = (".lan", ".home", ".home.arpa", ".internal", ".fritz.box", ".ts.net")
_WARN_EVERY_SECONDS = 60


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


def _header(scope: Scope, wanted: bytes) -> str:
    value: bytes = next((value for name, value in scope["headers"] if name == wanted), b"")
    return value.decode("latin-1").lower()


def _host_name(scope: Scope) -> str | None:
    found = _HOST.fullmatch(_header(scope, b"host"))
    if found is None or (found[2] and as_number(found[2]) is None):
        return None
    return (found[1] or found[2] or "localhost").removesuffix(".")


class Origins:
    def __init__(self, config: Config) -> None:
        self._public = urlsplit(config.public_url or "").netloc.lower()
        self._published = bool(config.public_url or config.trusted_proxies)
        listens_widely = config.host in ("0.0.0.0", "::") or not is_loopback(config.host)
        self._any_name = self._published or listens_widely
        self._quiet_until: dict[str, float] = {}

    def host_refusal(self, scope: Scope) -> Refusal | None:
        """Any web page can point its own name at loopback, and so pass for one of ours."""
        name = _host_name(scope)
        if name is None:
            return Refusal("bad_request", "The Host header does not name a host.")
        if scope.get("tunneled"):
            return None
        if self._any_name or f".{name}".endswith(_LOCAL_ENDINGS) or as_number(name) is not None:
            return None
        return self._told(Refusal("unknown_host", host=name))

    def origin_refusal(self, scope: Scope) -> Refusal | None:
        """Only browsers send an Origin, and only they can be made to act for another site."""
        origin, host = _header(scope, b"origin"), _header(scope, b"host")
        if not origin or origin.partition("://")[2] in (host, self._public or host):
            return None
        why = (
            f"A page of {origin[:100]!a} was refused, since it asked for the host {host!a}. If that"
            " page is this server's, have the proxy pass the Host header on, or give the page's"
            " address as --public-url."
        )
        return self._told(Refusal("foreign_origin", why))

    def _told(self, refusal: Refusal) -> Refusal:
        """The operator hears of it too, but not so often that a client could fill the log."""
        if time.monotonic() >= self._quiet_until.get(refusal.code, 0.0):
            self._quiet_until[refusal.code] = time.monotonic() + _WARN_EVERY_SECONDS
            log.warning("%s", refusal)
        return refusal

    def open_to_strangers(self, scope: Scope) -> bool:
        if self._published or scope.get("tunneled"):
            return True
        name = _host_name(scope) or ""
        if (number := as_number(name)) is not None:
            return number.is_global
        return "." in name and not name.endswith(_LOCAL_ENDINGS + _HOME_ENDINGS)
