"""The bodies of the requests in docs/profiles.md."""

from typing import Annotated

from msgspec import Meta, Struct

from drawfour.protocol.messages import AsProfile


class Opening(Struct, forbid_unknown_fields=True):
    name: str


class Changes(Struct, forbid_unknown_fields=True):
    name: str | None = None
    look: int | None = None
    back: str | None = None
    theme: str | None = None


class NewRecoveryCode(Struct, forbid_unknown_fields=True):
    sign_out_others: bool = False


class Recovery(Struct, forbid_unknown_fields=True):
    code: str


class Deletion(Struct, forbid_unknown_fields=True):
    sure: bool


class Sharing(Struct, forbid_unknown_fields=True):
    shared: bool


class AboutRound(Struct, forbid_unknown_fields=True):
    round: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{16}\Z")]


class NewTicket(Struct, forbid_unknown_fields=True):
    name: str
    edition: str = "classic"
    rulebook: str = "casual"
    profile: AsProfile | None = None
    look: int | None = None


class Ticket(Struct, forbid_unknown_fields=True):
    token: str
