"""Play a bot file in a process of its own, and keep its clock.

The program at the other end of the pipes, and the messages that it sends, are in runner.py.
The clock counts short waits, so a long pause, as after Ctrl-Z or a laptop's sleep, counts as one.
"""

import _thread
import io
import os
import signal
import subprocess
import sys
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import cast

from tossup.opponents import blame
from tossup.opponents.contestant import NO_MOVE
from tossup.opponents.files import runner
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.prints import Prints
from tossup.opponents.ladder import LADDER_ROUNDS

_SECONDS_TO_SAY_WHERE = 0.5  # For a bot that has only just begun to think when Ctrl-C comes.
_SECONDS_TO_EXIT = 1  # For a bot whose match is over.
_TICK = "tick"  # The kind of message that `_tick` sends.
_MOVES = {runner.message(runner.MOVED, move): (runner.MOVED, str(move)) for move in range(5)}
_PROGRAM = f"""\
import sys
sys.path.append({str(Path(__file__).parents[3])!a})
from tossup.opponents.files.runner import main
main(*sys.argv[1:])
"""


class BotProcess:
    """Runs bot files, one match after another. Call `begin` and `finish` for each, and then `end`.

    During a match it is a `Side`. `seed` fixes the order of sets of strings, and `time_limit` is
    in seconds.
    """

    def __init__(self, moves: int, seed: int, prints: Prints, time_limit: float = inf) -> None:
        self.cause = ""
        self.is_late = False  # Whether the cause is that the bot ran out of time.
        self._moves, self._seed, self._prints, self._time_limit = moves, seed, prints, time_limit
        self._is_running = self._is_ended = False
        self._has_answered = False  # Whether the bot is waiting for its next request.
        self._is_awaited = False  # Whether Tossup is waiting for the bot.

    def begin(self, file: BotFile, seed: int, opponent: str = "") -> None:
        """Start a match: the file is loaded, and is asked for its first move."""
        self.cause, self.is_late = "", False
        self.opening: list[tuple[int, int]] = []  # Its own and the other side's first moves.
        self._name, self._opponent = file.name, opponent
        if not self._is_running:
            self._start()
        self._send(runner.order(seed, str(file.path)))
        self._waited = -inf  # The clock starts with the message STARTED, once Python is ready.
        if self._is_ended:  # Another thread has called `end` meanwhile.
            self.end()

    def start_thinking(self) -> None:
        """Ask for the next move without waiting for it, so that both sides can think at once."""
        if self._has_answered and not self.cause:
            self._send(self._their_move.to_bytes())

    def move(self) -> int:
        """Return the bot's next move. If this sets `cause`, the result means nothing."""
        self.start_thinking()
        if self.cause:
            return NO_MOVE
        try:
            kind, detail = self._answer(self._time_limit)
        except KeyboardInterrupt as interrupt:
            if not (self._place or self._has_answered):
                self._waited = 0
                self._answer(_SECONDS_TO_SAY_WHERE)
            interrupt.add_note(blame.stopped_line(f"the bot {self._name}", self._place))
            raise
        if kind == runner.MOVED:
            return int(detail)
        if kind == runner.FAILED:
            self.cause = detail
        elif kind == runner.ENDED:
            self.cause = _cause_of_death(int(detail))
        else:
            self._kill()
            self.is_late = True
            self.cause = (
                f"it took more than {self._time_limit:g} s to load or to move{self._place}. "
                "That forfeits every match; --time-limit SECONDS changes the limit."
            )
        return NO_MOVE

    def observe(self, mine: int, theirs: int) -> None:
        """Keep the other side's move, to send as the next request."""
        self._their_move = theirs
        if len(self.opening) < LADDER_ROUNDS:
            self.opening.append((mine, theirs))

    def finish(self) -> None:
        """End the match. Unless the bot is still thinking, it has a moment to close its files."""
        if self._has_answered:
            self._send(runner.STOP)
            if self._answer(_SECONDS_TO_EXIT) == (runner.ENDED, "0") and runner.CAN_FORK:
                return  # The process can play another match.
        self._kill()

    def end(self) -> None:
        """End any match, and then the process for good. Any thread may call this."""
        self._is_ended, self.cause = True, "it was stopped"
        self.finish()
        self._kill()

    def _start(self) -> None:
        reading_end, writing_end = os.pipe()
        self._process = subprocess.Popen(
            # -P keeps the files in the working folder from hiding modules. -u sends prints at once.
            [sys.executable, "-P", "-u", "-c", _PROGRAM, str(self._moves), str(os.getpid())],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=writing_end,
            stderr=writing_end,
            env=os.environ | {"PYTHONHASHSEED": str(self._seed % 2**32)},
            start_new_session=True,  # A group to kill as one, away from the player's terminal.
        )
        self._requests = cast(io.FileIO, self._process.stdin)
        self._replies = io.BufferedReader(io.FileIO(reading_end))
        self._is_running = True
        # `Popen.wait` and `threading` use locks, which Ctrl-C can leave held for ever. So only the
        # new thread waits for the process: Ctrl-C never interrupts that one.
        _thread.start_new_thread(self._tick, (self._process, writing_end))

    def _tick(self, process: subprocess.Popen[bytes], pipe: int) -> None:
        """Wake `_answer` after each short wait, and when the process ends, through the bot's pipe.

        This stands in for a read with a timeout, which the pipes of Windows lack.
        """
        with suppress(OSError), io.FileIO(pipe, "w") as replies:  # Tossup may stop reading.
            while process.returncode is None:
                try:
                    replies.write(runner.message(runner.ENDED, process.wait(runner.TICK_SECONDS)))
                except subprocess.TimeoutExpired:
                    if self._is_awaited:
                        replies.write(runner.message(_TICK))

    def _kill(self) -> None:
        """End the process, and any program that the bot started. `begin` will start another."""
        if self._is_running:
            self._is_running = False
            with suppress(OSError):  # Nothing is left to kill.
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)

    def _send(self, request: bytes) -> None:
        # The first tick may come at once, so it does not count.
        self._has_answered, self._waited = False, -runner.TICK_SECONDS
        self._place = ""  # Where the bot last said that it was, as in " (mybot.py, line 4)".
        try:  # noqa: SIM105 (This runs for every move, and `suppress` is slow.)
            self._requests.write(request)
        except OSError:  # The process has ended, as its answer will show.
            pass

    def _answer(self, seconds: float) -> tuple[str, str]:
        """Return the kind and detail of the bot's answer, or two empty strings if it is late."""
        while self._waited <= seconds:
            self._is_awaited = True
            line = self._replies.readline()
            self._is_awaited = False
            kind, detail = _MOVES.get(line) or self._parse(line)  # Looking a move up is quicker.
            if kind in (runner.MOVED, runner.FAILED, runner.ENDED):
                self._has_answered = kind != runner.ENDED
                return kind, detail
            if kind == _TICK:
                self._waited += runner.TICK_SECONDS
            elif kind == runner.STARTED:
                self._waited = -runner.TICK_SECONDS
            elif kind == runner.THINKING:
                self._place = detail
        return "", ""

    def _parse(self, line: bytes) -> tuple[str, str]:
        """Show any prints in a line, and return the kind and detail of any message after them."""
        if not line:
            return runner.ENDED, str(self._process.returncode)
        printed, _, message = line.partition(runner.MARK)
        if printed and not self._is_ended:
            self._prints.show(printed, self._name, self._opponent)
        kind, _, detail = message.decode(errors="replace").rstrip("\n").partition(" ")
        return kind, detail


def _cause_of_death(status: int) -> str:
    if status >= 0:
        return f"its process ended with status {status}"
    return f"its process crashed, ran out of memory or was killed ({signal.strsignal(-status)})"
