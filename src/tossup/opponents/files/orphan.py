"""Let a bot's own process take the steps of ending.py, once Tossup has gone.

Tossup goes without ending its bots if it is killed, or if the window of the full screen is closed.
"""

import mmap
import os
import signal
import sys
from time import sleep

from tossup.opponents.files.ending import Ending, RunningBot, Stage

_SECONDS_TO_SAVE_ALONE = 3
_SECONDS_BETWEEN_LOOKS = 0.05


class Orphan(RunningBot):
    """The bot of one match, as its own process sees it. Make this before forking for the match.

    An orphan never waits: it finds the pipe from Tossup closed, and goes straight on to save.
    """

    name = "the bot"

    def __init__(self) -> None:
        # This byte of memory is shared with a forked process, so both know the stage.
        self._stage = mmap.mmap(-1, 1)
        self.enter(Stage.THINKING)

    def enter(self, stage: Stage) -> None:
        self._stage[0] = stage

    def end(self) -> None:
        """Take the steps. The bot must be running in another thread or process meanwhile."""
        ending = Ending(_SECONDS_TO_SAVE_ALONE)  # Nobody is left to read a warning or a notice.
        ending.bots = [self]
        ending.take_the_steps()

    def reaches(self, stage: Stage, seconds: float) -> bool:
        for _ in range(round(seconds / _SECONDS_BETWEEN_LOOKS)):
            if self._stage[0] < stage:
                sleep(_SECONDS_BETWEEN_LOOKS)
        return self._stage[0] >= stage

    def interrupt(self) -> None:
        if sys.platform != "win32":
            os.killpg(0, signal.SIGINT)  # 0 stands for this process's own group.

    def start_saving(self) -> None:
        """Do nothing: the closed pipe has already told the bot to save."""

    def kill(self) -> None:
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)
