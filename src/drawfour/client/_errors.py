from typing import Any


class TableError(Exception):
    """The server refused something, or cannot be reached. `code` and `params` say why."""

    def __init__(self, code: str, message: str, params: dict[str, Any] | None = None) -> None:
        super().__init__(code, message, params)
        self.code = code
        self.params = params or {}

    def __str__(self) -> str:
        return str(self.args[1])


def refused(message: dict[str, Any]) -> TableError:
    return TableError(message["code"], message["message"], message.get("params"))


def not_understood(where: str) -> TableError:
    return TableError("bad_reply", f"{where} does not answer as a drawfour server does.")
