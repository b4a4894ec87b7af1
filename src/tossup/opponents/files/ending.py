"""End a bot file without losing its data.

A bot is ended when its match is over, when it has passed the time limit, when the player leaves,
and when Tossup is stopped. Every ending takes the same steps:

1. A thinking bot has half a second to finish its move.
2. Then it gets KeyboardInterrupt, and a time limit to stop. It may be saving in a `finally` block.
3. A bot that has stopped thinking saves, and has the same limit again.
4. Only a bot that passes the limit is killed.

Tossup takes these steps on a `FileSide`. If Tossup has gone, the bot's own process takes them on an
`Orphan`. That process must start quickly, so this file imports nothing slow.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import IntEnum
from time import monotonic

from tossup.opponents.blame import with_full_stop

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from collections.abc import Callable

_SECONDS_TO_FINISH_A_MOVE = 0.5
# A second Ctrl-C kills a bot from half a second after the first, so the notice is due by then.
_SECONDS_BEFORE_A_NOTICE = 0.5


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

    `warn` is called by `close`, with a bot's name and a warning that its files may be incomplete.
    `announce_wait` is called with the name of a bot that keeps Tossup waiting after `ask`.
    """

    def __init__(
        self,
        time_limit: float,
        warn: Callable[[str, str], object] = lambda *_: None,
        announce_wait: Callable[[str], object] = lambda _: None,
    ) -> None:
        self.bots: list[RunningBot] = []
        self.is_asked_for = False
        self.announce_wait = announce_wait
        self._time_limit, self._warn = time_limit, warn
        self._asked_at = 0.0
        self._announced = ""  # The bot that was last announced, since the latest `ask`.
        # Warnings, by the bot's name. A bot can have both kinds: a failed save, and a kill.
        self._failures: dict[str, str] = {}
        self._kills: dict[str, str] = {}

    def ask(self) -> None:
        """Ask for play to stop, as a first Ctrl-C or Esc does. Any thread may call this.

        This ends no bot itself, since a message from one may be halfway through being read. It sets
        `is_asked_for`: `FileSide.move` sees that, takes the steps, and raises KeyboardInterrupt.
        Each call also restarts the half second after which `note_a_wait` announces a bot.
        """
        self._asked_at, self._announced = monotonic(), ""
        self.is_asked_for = True

    def take_the_steps(self) -> None:
        """End every bot that has not ended yet. Only the thread that plays them may call this."""
        finished, interrupted = [], []
        for bot in self.bots:
            if bot.reaches(Stage.WAITING, _SECONDS_TO_FINISH_A_MOVE):
                finished.append(bot)
            else:
                interrupted.append(bot)
                bot.interrupt()
                self._wait_or_kill(bot, Stage.WAITING)
        # The bots save one at a time, since two may write to the same log. An interrupted bot goes
        # first, because it may have been halfway through writing a file.
        for bot in interrupted + finished:
            bot.start_saving()
            self._wait_or_kill(bot, Stage.ENDED)

    def _wait_or_kill(self, bot: RunningBot, stage: Stage) -> None:
        if not bot.reaches(stage, self._time_limit):
            bot.kill()
            self._kills[bot.name] = (
                f"{bot.name} was killed after {self._time_limit:g} s of waiting for it to end, "
                "so its files may be incomplete."
            )

    def note_a_wait(self, name: str) -> None:
        """Announce a bot that is still running half a second after `ask`, but not twice in a row.

        So each of two slow bots may be announced twice: as it stops thinking, and as it saves.
        """
        is_due = self.is_asked_for and monotonic() - self._asked_at > _SECONDS_BEFORE_A_NOTICE
        if is_due and name != self._announced:
            self._announced = name
            self.announce_wait(name)

    def note_a_failed_save(self, name: str, cause: str) -> None:
        warning = f"{name} failed as it was ending, so its files may be incomplete: {cause}"
        self._failures.setdefault(name, with_full_stop(warning))

    def kill_all(self) -> None:
        """Skip any steps that are left, as a further Ctrl-C does. Any thread may call this."""
        for bot in self.bots:
            bot.kill()

    def close(self) -> None:
        """Take the steps, kill the processes that are left, and pass each warning to `warn`."""
        try:
            self.take_the_steps()
        finally:
            self.kill_all()
            for name in self._failures | self._kills:
                warnings = self._failures.pop(name, ""), self._kills.pop(name, "")
                self._warn(name, " ".join(warnings).strip())
