"""Lines from standard input: a person's, with editing and history, or else a pipe's."""

import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_LONGEST = 2000


def is_person() -> bool:
    """Whether somebody is typing, as against a pipe or a file."""
    return sys.stdin is not None and sys.stdin.isatty()


class Pipe:
    """A line is `None` at the end of input."""

    def read_line(self, prompt: str = "> ") -> str | None:
        if sys.stdin is None:
            return None
        if is_person():
            print(prompt, end="", flush=True)
        # Unbuffered, since Python cannot exit while a thread waits in a buffered read.
        with io.FileIO(sys.stdin.fileno(), closefd=False) as keys:
            line = rest = keys.readline(_LONGEST)
            while rest and not rest.endswith(b"\n"):
                rest = keys.readline(_LONGEST)
        return line.decode(sys.stdin.encoding, "replace").lstrip("\ufeff").strip() if line else None

    @contextmanager
    def beside_output(self, read_on: Callable[[], None]) -> Iterator[None]:
        """Runs a reader of lines on a thread, while the caller prints."""
        threading.Thread(target=read_on, daemon=True).start()
        yield


class Keyboard:
    """The same for a terminal, whose bytes Windows would give in an old code page."""

    def __init__(self) -> None:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.output import create_output
        from prompt_toolkit.output.vt100 import Vt100_Output

        output = create_output()
        if isinstance(output, Vt100_Output):
            # Only menus need the cursor's place, and a terminal that will not say slows each line.
            output.enable_cpr = False
        self._session: PromptSession[str] = PromptSession(output=output)
        self._closed = False

    def read_line(self, prompt: str = "> ") -> str | None:
        with suppress(EOFError):
            return self._session.prompt([("bold", prompt)], pre_run=self._leave).strip()[:_LONGEST]
        return None

    def _leave(self) -> None:
        app = self._session.app
        if self._closed and app.future is not None and not app.future.done():
            app.erase_when_done = True
            app.exit(exception=EOFError)

    @contextmanager
    def beside_output(self, read_on: Callable[[], None]) -> Iterator[None]:
        """What is printed goes above the line that is being typed."""
        from prompt_toolkit.patch_stdout import patch_stdout

        reader = threading.Thread(target=read_on, daemon=True)
        with patch_stdout(raw=True):
            reader.start()
            try:
                yield
            finally:
                # The prompt must end properly, or the terminal stays in raw mode.
                self._closed = True
                if (loop := self._session.app.loop) is not None:
                    with suppress(RuntimeError):
                        loop.call_soon_threadsafe(self._leave)
                reader.join(2)


def open_input() -> Keyboard | Pipe:
    return Keyboard() if is_person() and os.environ.get("TERM") != "dumb" else Pipe()
