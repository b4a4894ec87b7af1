"""The base class of the screens that animate turns: play and replay."""

from collections.abc import Sequence
from typing import Generic

from textual.message import Message
from textual.timer import Timer

from tossup.core.played import Played, T
from tossup.display.blocks import short
from tossup.display.keys import Key
from tossup.display.pacing import pause_between
from tossup.engine.board import View
from tossup.engine.game import Game
from tossup.tui.page import Page

TALLEST = 42  # The most lines that a board uses, however tall the window is.
_FRAME_SECONDS = 0.04


def _now() -> float:
    return Message().time  # Read the same clock that Textual uses for key presses.


class Stage(Page, Generic[T]):
    """Shows a board, and animates its last turn. A key press skips the animation."""

    is_live = True

    def __init__(self, game: Game[T]) -> None:
        super().__init__()
        self.heading = game.rules.label
        self.game, self.board = game, game.board()
        self.names: Sequence[str] = self.arcade.visit.names
        self.history: list[Played[T]] = []
        self.step: int | None = None
        self._timer: Timer | None = None
        self._ready_since = self._played_at = 0.0

    def explanation(self) -> list[str]:
        game, names = self.game, self.names
        return game.explain(names) + game.explain_the_end(names) + self.board.notes()

    def view(self, width: int, height: int) -> View[T]:
        return View(self.history, short(self.names), self.step, width, height, self.is_live)

    def reveal(self, played: Played[T]) -> None:
        """Show a turn, step by step unless animations are off."""
        self.history.append(played)
        if self.arcade.fast:
            self.end_animation()
            return
        self.step, started = 0, _now()
        steps = self.board.steps(played.turn)
        pause = pause_between(steps)

        def advance() -> None:
            # Go by the clock, so that a long turn shows several dice in a frame and ends on time.
            step = int((_now() - started) / pause)
            if step >= steps:
                self.end_animation()
            elif step != self.step:
                self.step = step
                self.redraw()

        self._timer = self.set_interval(_FRAME_SECONDS, advance)
        self._ready_since = started

    def revealed(self) -> None:
        """Called when a turn's animation is over. A subclass may act on it."""

    def drop_earlier_keys(self) -> None:
        """Ignore the keys pressed before now, so that play stops when a held key is let go."""
        self._played_at = _now()

    def all_keys(self) -> list[Key]:
        """Return the keys. During an animation, only those that do more than skip it are listed."""
        keys = super().all_keys()
        if self.step is None:
            return keys
        acting = [key for key in keys if key.cuts_in or key.names == "q"]
        return [Key("skip", None, "Any key", "skips"), *acting]

    def press(self, name: str, when: float) -> bool:
        """Act on a key, unless it was pressed before the screen was ready for it.

        During an animation a key ends the animation, and does no more unless it `cuts_in`.
        """
        if name == "q" or self.is_waiting:
            return super().press(name, when)
        cuts_in = any(key.cuts_in and name in key.names.split() for key in self.keys())
        if when < (self._played_at if cuts_in else self._ready_since):
            return True
        if self.step is not None:
            self.end_animation()
            if not cuts_in:
                return True
        return super().press(name, when)

    def end_animation(self) -> None:
        """Show the last turn in full."""
        if self._timer:
            self._timer.stop()
        self.step = self._timer = None
        self.redraw()
        self._ready_since = _now()
        self.revealed()
