"""The server's settings, from flags or else from `DRAWFOUR_*` variables."""

import argparse
import ipaddress
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path

import platformdirs

from drawfour.cli._arguments import UsageError
from drawfour.engine import quoted
from drawfour.protocol import Limits
from drawfour.server import Config, StartError

_SWITCHES = dict.fromkeys(["1", "true", "yes", "on"], True)
_SWITCHES |= dict.fromkeys(["0", "false", "no", "off"], False)


class Flags:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args

    def text(self, name: str) -> str | None:
        given: str | None = getattr(self._args, name, None)
        return given or os.environ.get(f"DRAWFOUR_{name.upper()}", "").strip() or None

    def _wrong(self, name: str, wanted: str) -> UsageError:
        flag = getattr(self._args, name, None)
        source = f"--{name.replace('_', '-')}" if flag else f"DRAWFOUR_{name.upper()}"
        return UsageError(f"{source} must be {wanted}, not {quoted(self.text(name))}.")

    def switch(self, name: str) -> bool:
        word = str(self.text(name) or False).lower()
        if word not in _SWITCHES:
            raise self._wrong(name, "1 or 0")
        return _SWITCHES[word]

    def number(self, name: str, low: int, high: int) -> int | None:
        text = self.text(name)
        if text is None:
            return None
        if not re.fullmatch("[0-9]{1,12}", text) or not low <= int(text) <= high:
            raise self._wrong(name, f"a whole number from {low} to {high}")
        return int(text)

    def config(self) -> Config:
        limits = {field.name: self.number(field.name, 1, 10**9) for field in fields(Limits)}
        data = self.text("data") or platformdirs.user_data_dir("drawfour", appauthor=False)
        return Config(
            data=Path(data).expanduser(),
            host=self.text("host") or ("0.0.0.0" if self.switch("lan") else "127.0.0.1"),
            port=self.number("port", 0, 65535),
            database=self.text("database"),
            public_url=self._public_url(),
            trusted_proxies=self._proxies(),
            share=self.switch("share"),
            metrics=self._metrics(),
            limits=Limits(**{name: value for name, value in limits.items() if value is not None}),
        )

    def _public_url(self) -> str | None:
        url = self.text("public_url")
        if url is not None and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
            raise self._wrong("public_url", "an address with no path, like https://uno.example.org")
        return url and url.rstrip("/")

    def _metrics(self) -> tuple[str, int] | None:
        text = self.text("metrics")
        if text is None:
            return None
        found = re.fullmatch(r"(?:(.+):)?([0-9]{1,5})", text)
        if found is None or int(found[2]) > 65535:
            raise self._wrong("metrics", "a port, or HOST:PORT")
        return (found[1] or "127.0.0.1").strip("[]"), int(found[2])

    def _proxies(self) -> tuple[str, ...]:
        proxies = tuple((self.text("trusted_proxies") or "").replace(",", " ").split())
        try:
            for proxy in proxies:
                ipaddress.ip_network(proxy)
        except ValueError:
            raise self._wrong("trusted_proxies", "addresses or networks, with commas") from None
        return proxies


@contextmanager
def configured(args: argparse.Namespace) -> Iterator[Config]:
    try:
        yield Flags(args).config()
    except StartError as error:
        raise UsageError(str(error)) from None
