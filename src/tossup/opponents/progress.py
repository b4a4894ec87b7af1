"""The progress line of a long tournament."""

import sys
import time

from tossup.core.terminals import is_real_terminal

_SECONDS_BETWEEN_UPDATES = 0.5


class Progress:
    """One line on standard error that rewrites itself, on a terminal or in a notebook.

    Rich's progress bar is not used, because in a notebook it needs an extension.
    """

    def __init__(self, matches: int) -> None:
        self.is_shown = "ipykernel" in sys.modules or is_real_terminal(sys.stderr)
        self.match = 0  # The number of the match being played.
        self._matches = matches
        self._width = 0
        self._due = time.monotonic() + _SECONDS_BETWEEN_UPDATES

    def update(self, round_: int) -> None:
        if time.monotonic() >= self._due:
            line = f"Match {self.match:,} of {self._matches:,}, round {round_:,}".ljust(self._width)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._width, self._due = len(line), time.monotonic() + _SECONDS_BETWEEN_UPDATES

    def clear(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
