class RecordError(ValueError):
    """A record cannot be read, or does not verify. `line` counts from 1, or is `None`."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.line = line

    def __str__(self) -> str:
        cause = str(self.args[0])
        return cause if self.line is None else f"Line {self.line}: {cause}"
