"""A table's link, and asking for a seat there."""

import ipaddress
import json
import re
import urllib.request
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit

from drawfour import __version__
from drawfour.client._errors import TableError, not_understood, refused
from drawfour.engine import quoted

TIMEOUT_SECONDS = 10
# Cloudflare turns away the name that urllib gives itself.
USER_AGENT = f"drawfour/{__version__}"
_LONGEST_REPLY = 64 * 1024
_LINK = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<site>[^\s/@?#]+)(?P<prefix>(?:/[\w.~%-]+)*)"
    r"/t/(?P<code>[a-z0-9]{1,32})(?:/screen)?/?(?:[?#]\S*)?",
    re.IGNORECASE | re.ASCII,
)


class Link:
    def __init__(self, text: str) -> None:
        found = _LINK.fullmatch(text.strip().strip("<>\"'")) if isinstance(text, str) else None
        host = found and _host(found["site"])
        if not (found and host):
            advice = "A table's link looks like http://192.168.1.5:8000/t/ABC123."
            raise TableError("bad_link", f"{quoted(text)} is not a table's link. {advice}")
        # A proxy cannot reach this machine or its home network.
        self.nearby = _is_nearby(host)
        scheme = (found["scheme"] or ("http" if self.nearby else "https")).lower()
        self.server = f"{scheme}://{found['site']}{found['prefix']}"
        self.code = found["code"].upper()
        self._api = f"{self.server}/api/tables/{self.code}"
        self.socket = f"ws{self._api.removeprefix('http')}/socket"

    def __str__(self) -> str:
        return f"{self.server}/t/{self.code}"

    def unreachable(self, error: object) -> TableError:
        cause = str(getattr(error, "strerror", None) or error or "no answer").rstrip(".")
        return TableError("unreachable", f"Cannot reach {self.server}: {cause}.")

    def take_seat(self, name: str) -> str:
        """The new player's token."""
        body = json.dumps({"name": name}).encode()
        headers = {"Content-Type": "application/json", "User-Agent": USER_AGENT}
        opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({} if self.nearby else None)
        )
        try:
            try:
                request = urllib.request.Request(f"{self._api}/seats", body, headers)
                reply = opener.open(request, timeout=TIMEOUT_SECONDS)
            except HTTPError as refusal:
                reply = refusal
            with reply:
                answer = json.loads(reply.read(_LONGEST_REPLY))
            if isinstance(reply, HTTPError):
                raise refused(answer)
            return str(answer["token"])
        except OSError as error:
            raise self.unreachable(error.reason if isinstance(error, URLError) else error) from None
        except (HTTPException, ValueError, LookupError, TypeError, RecursionError):
            raise not_understood(self.server) from None


def _host(site: str) -> str | None:
    try:
        parts = urlsplit(f"//{site}")
        host = (parts.hostname or "").encode("idna").decode()
        return host if parts.port != 0 and site.isprintable() else None
    except ValueError:
        return None


def _is_nearby(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))
