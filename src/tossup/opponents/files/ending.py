"""End a bot file without losing its data.

A bot is ended when its match is over, when it has passed the time limit, when the player leaves,
and when Tossup is stopped. Every ending takes the same steps:

1. A thinking bot has half a second to finish its move.
2. Then it gets KeyboardInterrupt, and half a second to react.
3. A bot that has stopped thinking saves, within a time limit.
4. Only a bot that is still thinking, or past that limit, is killed.

Tossup takes these steps on a `FileSide`. If Tossup has gone, the bot's own process takes them on an
`Orphan`. That process must start quickly, so this file imports nothing slow.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import IntEnum

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from collections.abc import Callable

_SECONDS_TO_FINISH_A_MOVE = 0.5
_SECONDS_TO_REACT = 0.5


class Stage(IntEnum):
    """What a bot is doing. During a match it goes back and forth between the first two."""

    THINKING = 0  # It is loading, or choosing a move. Only this stage is ever interrupted.
    WAITING = 1  # It has moved or failed, and waits to be told what to do next.
    SAVING = 2  # Its `atexit` functions run, and its open files are completed.
    ENDED = 3  # It has saved, died or been killed. A bot that was never run counts as ended too.


class RunningBot(ABC):
    """What an `Ending` needs of a bot."""

    name: str

    @abstractmethod
    def reaches(self, stage: Stage, seconds: float) -> bool:
        """Wait up to `seconds` for this stage or a later one, and return whether it came."""

    @abstractmethod
    def interrupt(self) -> None:
        """Raise KeyboardInterrupt in the bot, as Ctrl-C would. On Windows, do nothing."""

    @abstractmethod
    def start_saving(self) -> None:
        """Have the bot save its data, unless it has ended."""

    @abstractmethod
    def kill(self) -> None:
        """End the bot's process at once, and any program that the bot started."""


class Ending:
    """Ends the `bots` of a game, or of a tournament's current match.

    If a bot runs out of time to save, `warn` is called with its name and a sentence about it.
    """

    def __init__(self, seconds_to_save: float, warn: Callable[[str, str], object]) -> None:
        self.bots: list[RunningBot] = []
        self.is_asked_for = False
        self._seconds_to_save, self._warn = seconds_to_save, warn

    def ask(self) -> None:
        """Ask for play to stop, as a first Ctrl-C or Esc does. Any thread may call this.

        This only sets a flag, so that no message from a bot is lost halfway through being read.
        `FileSide.move` sees the flag, takes the steps, and raises KeyboardInterrupt.
        """
        self.is_asked_for = True

    def take_the_steps(self) -> None:
        """End every bot that has not ended yet. Only the thread that plays them may call this."""
        finished, interrupted = [], []
        for bot in self.bots:
            if bot.reaches(Stage.WAITING, _SECONDS_TO_FINISH_A_MOVE):
                finished.append(bot)
                continue
            bot.interrupt()
            if bot.reaches(Stage.WAITING, _SECONDS_TO_REACT):
                interrupted.append(bot)
            else:
                bot.kill()
        # The bots save one at a time, since two may write to the same log. An interrupted bot goes
        # first, because it may have been halfway through writing a file.
        for bot in interrupted + finished:
            bot.start_saving()
            if not bot.reaches(Stage.ENDED, self._seconds_to_save):
                bot.kill()
                self._warn(
                    bot.name,
                    f"{bot.name} was stopped {self._seconds_to_save:g} s after a match, "
                    "so what it was saving may be incomplete.",
                )

    def kill_all(self) -> None:
        """Skip any steps that are left, as a further Ctrl-C does. Any thread may call this."""
        for bot in self.bots:
            bot.kill()

    def close(self) -> None:
        """Take the steps, and then end the processes that would have played another match."""
        try:
            self.take_the_steps()
        finally:
            self.kill_all()
