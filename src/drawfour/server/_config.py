"""How one server is to be run."""

from dataclasses import dataclass, field
from pathlib import Path

from drawfour.protocol import Limits
from drawfour.record import Record


@dataclass(frozen=True)
class Config:
    data: Path
    host: str = "127.0.0.1"
    # `None` takes the first free port from the usual one on.
    port: int | None = None
    database: str | None = None
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    share: bool = False
    metrics: tuple[str, int] | None = None
    limits: Limits = field(default_factory=Limits)
    # For one command's user: it cannot be opened to others, and may show a record's rounds.
    private: bool = False
    record: Record | None = None
