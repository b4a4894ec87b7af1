"""A screen on which turns are revealed."""

from typing import Any

from textual.message import Message
from textual.timer import Timer

from tossup.console import pause_between
from tossup.games import Rules
from tossup.games.played import Played
from tossup.tui import boards
from tossup.tui.art.blocks import Block
from tossup.tui.boards.view import View
from tossup.tui.explain import explain
from tossup.tui.page import Page
from tossup.wording.common import game_label

_FRAME_SECONDS = 0.04


def _now() -> float:
    return Message().time  # The clock that stamps key presses.


class Stage(Page):
    """Shows a board, animates its last turn, and keeps keys from piling up behind it."""

    is_live = True

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.heading = game_label(rules)
        self.rules = rules
        self.history: list[Played[Any]] = []
        self.step: int | None = None
        self._timer: Timer | None = None
        self._ready_since = 0.0

    def explanation(self) -> list[str]:
        """Explain the game."""
        return explain(self.rules)

    def board(self, width: int, height: int) -> Block:
        """Draw the game as it stands."""
        return boards.draw(self.rules, View(self.history, self.step, width, height, self.is_live))

    def reveal(self, played: Played[Any]) -> None:
        """Show a turn, step by step unless animations are off."""
        self.history.append(played)
        if self.arcade.fast:
            self._finish()
            return
        self.step, started = 0, _now()
        steps = boards.steps(played.turn)
        pause = pause_between(steps)

        def advance() -> None:
            # By the clock, so that a long turn lands several dice a frame and ends on time.
            step = int((_now() - started) / pause)
            if step >= steps:
                self._finish()
            elif step != self.step:
                self.step = step
                self.redraw()

        self._timer = self.set_interval(_FRAME_SECONDS, advance)
        self._ready_since = started

    def press(self, name: str, when: float) -> bool:
        """Skip an animation, drop a key that waited in a queue, or else act on it."""
        if name == "q" or (self.step is None and when >= self._ready_since):
            return super().press(name, when)
        if when >= self._ready_since:
            self._finish()
        return True

    def _finish(self) -> None:
        if self._timer:
            self._timer.stop()
        self.step = self._timer = None
        self.redraw()
        self._ready_since = _now()
