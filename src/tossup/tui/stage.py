"""The base class of the screens that animate turns: play and replay."""

from collections.abc import Sequence
from typing import Generic

from textual.timer import Timer

from tossup.core.played import Played, T
from tossup.display.blocks import short
from tossup.display.pacing import pause_between
from tossup.display.shortcuts import Key
from tossup.engine.board import View
from tossup.engine.game import Game
from tossup.tui.page import Page, now

TALLEST = 42  # The most lines that a board uses, however tall the window is.
_FRAME_SECONDS = 0.04
# A key counts as held down after more than this many presses, each this soon after the last.
_MOST_TAPS, _REPEAT_SECONDS = 10, 0.15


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
        self._last_key, self._last_key_at, self._taps = "", 0.0, 0

    def explanation(self) -> list[str]:
        game, names = self.game, self.names
        return game.explain(names) + game.rules.explain_the_end(names) + self.board.notes()

    def view(self, width: int, height: int) -> View[T]:
        return View(self.history, short(self.names), self.step, width, height, self.is_live)

    def reveal(self, played: Played[T]) -> None:
        """Show a turn, step by step unless animations are off."""
        self.history.append(played)
        if self.arcade.fast:
            self.end_animation()
            return
        self.step, started = 0, now()
        steps = self.board.steps(played.turn)
        pause = pause_between(steps)

        def advance() -> None:
            # Go by the clock, so that a long turn shows several dice in a frame and ends on time.
            step = int((now() - started) / pause)
            if step >= steps:
                self.end_animation()
            elif step != self.step:
                self.step = step
                self.redraw()

        self._timer = self.set_interval(_FRAME_SECONDS, advance)
        self._ready_since = started

    def revealed(self) -> None:
        """Called when a turn's animation is over. A subclass may act on it."""

    def drop_held_keys(self) -> None:
        """Ignore a held key's repeats from before now, so that play stops when it is let go."""
        self._played_at = now()

    def all_keys(self) -> list[Key]:
        """Return the keys. During an animation, only those that do more than skip it are listed."""
        keys = super().all_keys()
        if self.step is None:
            return keys
        acting = [key for key in keys if key.cuts_in or key.names == "q"]
        return [Key("skip", None, "Any key", "skips"), *acting]

    def press(self, name: str, when: float) -> bool:
        """Act on a key, unless it was pressed before the screen was ready for it.

        A key that `cuts_in`, such as a move, is never too early unless it is held down. Any other
        key, pressed during an animation, only ends the animation.
        """
        if name == "q" or self.is_waiting:
            return super().press(name, when)
        cuts_in = any(key.cuts_in and name in key.names.split() for key in self.keys())
        is_backlog = self._is_held(name, when) and when < self._played_at
        if is_backlog or (when < self._ready_since and not cuts_in):
            return True
        if self.step is not None:
            self.end_animation()
            if not cuts_in:
                return True
        return super().press(name, when)

    def _is_held(self, name: str, when: float) -> bool:
        """Count a key press, and return whether it comes from holding that key down."""
        is_repeat = name == self._last_key and when - self._last_key_at < _REPEAT_SECONDS
        self._taps = self._taps + 1 if is_repeat else 1
        self._last_key, self._last_key_at = name, when
        return self._taps > _MOST_TAPS

    def end_animation(self) -> None:
        """Show the last turn in full."""
        if self._timer:
            self._timer.stop()
        self.step = self._timer = None
        self.redraw()
        self._ready_since = now()
        self.revealed()
