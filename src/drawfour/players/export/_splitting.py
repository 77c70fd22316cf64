"""Cuts the rounds out of the file as it arrives, so that memory does not grow with its length."""

import re

# A string, which may go on in the next slice, or a bracket.
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+(")?|[][{}]', re.DOTALL)
MAX_DEPTH = 24
MAX_PART_BYTES = 32 * 1024 * 1024
# The depth of the elements of the outermost object's lists.
_ELEMENT = 2


class SplitError(Exception):
    pass


class Splitter:
    """It only follows brackets. Whoever decodes the parts finds what else is wrong with them."""

    def __init__(self) -> None:
        # All but the rounds, each of which leaves a 0 behind.
        self.rest = bytearray()
        # What stood before them, once they have begun.
        self.before_rounds: bytes | None = None
        self._round: bytearray | None = None
        self._open_string = b""
        self._depth = 0
        self._key = b""

    @property
    def held(self) -> int:
        return len(self.rest) + len(self._round or b"") + len(self._open_string)

    @property
    def finished(self) -> bool:
        return self._depth == 0 and not self._open_string

    def rounds_in(self, data: bytes) -> list[bytearray]:
        """Those that end in this slice."""
        data, self._open_string = self._open_string + data, b""
        rounds: list[bytearray] = []
        start, stop = 0, len(data)
        for token in _TOKEN.finditer(data):
            sign = data[token.start()]
            if sign == ord('"'):
                if not token[1]:
                    stop = token.start()
                    break
                if self._depth == 1:
                    self._key = token[0]
            elif sign in b"[{":
                if self._depth == _ELEMENT and self._key == b'"rounds"':
                    self.rest += data[start : token.start()]
                    self.before_rounds = self.before_rounds or bytes(self.rest)
                    self.rest += b"0"
                    self._round, start = bytearray(), token.start()
                self._depth += 1
                if self._depth > MAX_DEPTH:
                    raise SplitError(f"It is nested more than {MAX_DEPTH} deep.")
            else:
                self._depth -= 1
                if self._depth < 0:
                    raise SplitError("It has a closing bracket too many.")
                if self._round is not None and self._depth == _ELEMENT:
                    rounds.append(self._round + data[start : token.end()])
                    self._round, start = None, token.end()
        (self.rest if self._round is None else self._round).extend(data[start:stop])
        self._open_string = data[stop:]
        if self.held > MAX_PART_BYTES:
            raise SplitError(f"A part of it is longer than {MAX_PART_BYTES // 1024**2} MiB.")
        return rounds
