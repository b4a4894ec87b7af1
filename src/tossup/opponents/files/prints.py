"""Show what bots print."""

import sys
from collections import Counter
from collections.abc import Callable

_MOST_BYTES = 50_000  # For each bot, over all its matches.


class Prints:
    """Copies what bots print to standard error, up to a limit for each bot.

    `advice` ends the notice that a bot has reached that limit. `clear_progress` is called before
    each print, to wipe a tournament's progress line from the screen. With `are_hidden`, nothing
    is copied, but `has_printed` still says whether a bot has printed.
    """

    def __init__(
        self,
        advice: str = "",
        clear_progress: Callable[[], None] = lambda: None,
        are_hidden: bool = False,
    ) -> None:
        self._advice, self._clear_progress, self._are_hidden = advice, clear_progress, are_hidden
        self._bytes = Counter[str]()  # How much each bot has printed, by its name.
        self._heading = ""  # The heading that was shown last.
        self._is_mid_line = False

    def show(self, printed: bytes, name: str, opponent: str) -> None:
        """Show what a bot printed. Unless `opponent` is "", a heading above it names both bots."""
        room = _MOST_BYTES - self._bytes[name]
        self._bytes[name] += len(printed)
        if room < 0 or self._are_hidden:
            return
        self._clear_progress()
        if opponent and self._heading != (heading := f"[{name} against {opponent}]\n"):
            self.end_section()
            self._write(heading)
            self._heading = heading
        self._write(printed[:room].decode(errors="replace").replace("\r\n", "\n"))
        if len(printed) > room:
            self._write(f"\n[{name} prints too much, so the rest is not shown.{self._advice}]\n")

    def has_printed(self, name: str) -> bool:
        return self._bytes[name] > 0

    def end_section(self) -> None:
        """End any unfinished line. The next print gets a heading of its own."""
        self._write("\n" if self._is_mid_line else "")
        self._heading = ""

    def _write(self, text: str) -> None:
        if text and sys.stderr:
            print(text, end="", file=sys.stderr, flush=True)
            self._is_mid_line = not text.endswith("\n")
