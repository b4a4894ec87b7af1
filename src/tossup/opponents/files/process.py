"""Start the process that runs bot files, and pass bytes to and from it through pipes.

The program in that process, and the messages that it sends, are in runner.py.
"""

import _thread
import io
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import cast

from tossup.opponents.files import runner

TICK = "tick"  # The kind of message that says that `runner.TICK_SECONDS` have passed.
_PROGRAM = f"""\
import sys
sys.path.append({str(Path(__file__).parents[3])!a})
from tossup.opponents.files.runner import main
main(*sys.argv[1:])
"""


class BotProcess:
    """A running copy of runner.py. It plays one match after another, until it is killed.

    `moves` is 3 or 5, and `seed` fixes the order of sets of strings.
    """

    def __init__(self, moves: int, seed: int) -> None:
        reading_end, writing_end = os.pipe()
        self._process = subprocess.Popen(
            # -P keeps the files in the working folder from hiding modules. -u sends prints at once.
            [sys.executable, "-P", "-u", "-c", _PROGRAM, str(moves), str(os.getpid())],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=writing_end,
            stderr=writing_end,
            env=os.environ | {"PYTHONHASHSEED": str(seed % 2**32)},
            # The process gets a group of its own, so `kill` can also end what the bot starts, and
            # the keys of the player's terminal cannot reach it.
            start_new_session=True,
            # Windows ignores `start_new_session`. There, this flag keeps Ctrl-C from the process.
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.is_killed = False
        self._requests = cast(io.FileIO, self._process.stdin)
        self._replies = io.BufferedReader(io.FileIO(reading_end))
        self._is_reading = False  # Whether Tossup is waiting in `read_line`.
        # `Popen.wait` and `threading` use locks, which Ctrl-C can leave held for ever. So only the
        # new thread waits for the process: Ctrl-C never interrupts that one.
        _thread.start_new_thread(self._send_ticks, (writing_end,))

    def send(self, request: bytes) -> None:
        try:  # noqa: SIM105 (This runs for every move, and `suppress` is slow.)
            self._requests.write(request)
        except OSError:  # The process has ended.
            pass

    def read_line(self) -> bytes:
        """Return the next line from the process. While it is silent, return TICK messages."""
        self._is_reading = True
        line = self._replies.readline()
        self._is_reading = False
        return line or runner.message(runner.ENDED, self._process.returncode)

    def interrupt(self) -> bool:
        """Send Ctrl-C's signal to the bot and to any program that it started.

        Return whether the signal was sent. On Windows it never is.
        """
        if sys.platform != "win32":
            with suppress(OSError):  # The process has ended.
                os.killpg(self._process.pid, signal.SIGINT)
                return True
        return False

    def kill(self) -> None:
        """End the process, and any program that a bot started. Any thread may call this."""
        if not self.is_killed:
            self.is_killed = True
            with suppress(OSError):  # Nothing is left to kill.
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)

    def _send_ticks(self, pipe: int) -> None:
        """Keep `read_line` from waiting for ever on a bot that is stuck or has died.

        Pipes on Windows cannot be read with a timeout. So this thread writes into the same pipe as
        the bot: TICK at regular intervals while Tossup is reading, and ENDED when the process ends.
        """
        with suppress(OSError), io.FileIO(pipe, "w") as replies:  # Tossup may stop reading.
            while self._process.returncode is None:
                try:
                    status = self._process.wait(runner.TICK_SECONDS)
                    replies.write(runner.message(runner.ENDED, status))
                except subprocess.TimeoutExpired:
                    if self._is_reading:
                        replies.write(runner.message(TICK))


def cause_of_death(status: int) -> str:
    """Return what happened to a bot, given the exit status of a process that ended too soon."""
    if status >= 0:
        return f"its process ended with status {status}"
    return f"its process crashed, ran out of memory or was killed ({signal.strsignal(-status)})"
