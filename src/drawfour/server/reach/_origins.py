"""By which names this server may be asked, and for which sites."""

import logging
import re
import time
from urllib.parse import urlsplit

from starlette.types import Scope

from drawfour.protocol import Refusal
from drawfour.server._config import Config
from drawfour.server.reach._addresses import as_number, is_loopback

log = logging.getLogger("drawfour")

_HOST = re.compile(r"(?:([\w.~-]{0,254})|\[([0-9a-f:.]{2,45})\])(?::\d{0,5})?", re.ASCII)
# Nobody on the internet can register these, or point them at this machine.
_LOCAL_ENDINGS = (".localhost", ".local")
_HOME_ENDINGS = (".lan", ".home", ".home.arpa", ".internal", ".fritz.box", ".ts.net")
_WARN_EVERY_SECONDS = 60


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
