"""Play a bot file in a process of its own, so that its accidents harm nobody else.

The program at the other end of the pipes, and the messages that it sends, are in runner.py.
"""

import io
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Timer
from typing import cast

from tossup.opponents import blame
from tossup.opponents.contestant import NO_MOVE
from tossup.opponents.files import runner
from tossup.opponents.files.finding import BotFile
from tossup.opponents.ladder import LADDER_ROUNDS

_SECONDS_TO_SAY_WHERE = 0.5
_MOVES = {runner.message(runner.MOVED, move): (runner.MOVED, str(move)) for move in range(5)}
# The first line that `faulthandler` writes when it ends a bot that is out of time.
_LAST_RESORT = re.compile(rb"Timeout \(\d+:\d\d:[\d.]+\)!\r?\n")
_PROGRAM = f"""\
import sys
sys.path.append({str(Path(__file__).parents[3])!a})
from tossup.opponents.files.runner import main
main(*sys.argv[1:])
"""


class BotProcess:
    """Runs bot files, one match after another. Call `begin` and `finish` for each, and then `end`.

    During a match it is a `Side`. `time_limit` is in seconds, and 0 means that there is none.
    `seed` fixes the order of sets of strings.
    """

    def __init__(self, moves: int, seed: int, time_limit: float = 0) -> None:
        self.cause = ""
        self.is_late = False  # Whether the cause is that the bot ran out of time.
        self._moves, self._seed, self._time_limit = moves, seed, time_limit
        self._is_running = False
        self._is_busy = False  # Whether the bot has been asked for something, and has not answered.
        self._is_ended = False

    def try_out(self, file: BotFile) -> str:
        """Give a file a short trial. Return a warning if it compares moves with text, or ""."""
        self.begin(file, 0, runner.TRIAL)
        self._send(self._request)
        kind, detail = self._answer()
        if (kind, detail) != (runner.ENDED, "0") or not runner.CAN_FORK:
            self._stop()
        if kind != runner.FOUND:
            return ""
        return f"{file.name} {detail}, which never matches. {blame.LISTS_HOLD_NUMBERS}"

    def begin(self, file: BotFile, seed: int, kind: str = runner.MATCH) -> None:
        """Get ready for a match. The file is run when it is first asked for a move."""
        self.cause, self.is_late = "", False
        self.opening: list[tuple[int, int]] = []  # Its own and the other side's first moves.
        self._file, self._request = file, runner.order(kind, seed, str(file.path))
        self._place = ""  # Where the bot last said that it was, as in " (mybot.py, line 4)".
        if not self._is_running:
            self._start()
        if self._is_ended:  # Another thread has called `end` meanwhile.
            self.end()

    def start_thinking(self) -> None:
        """Ask for the next move without waiting for it, so that both sides can think at once."""
        if not (self.cause or self._is_busy):
            self._send(self._request)

    def move(self) -> int:
        """Return the bot's next move. If this sets `cause`, the result means nothing."""
        self.start_thinking()
        if self.cause:
            return NO_MOVE
        kind, detail = self._answer()
        if kind == runner.MOVED:
            return int(detail)
        if kind == runner.FAILED:
            self.cause = detail
        elif kind == runner.LATE:
            self.is_late = True
            self.cause = (
                f"it took more than {self._time_limit:g} s to load or to move{self._place}. "
                "That forfeits every match; --time-limit SECONDS changes the limit."
            )
            self._stop()
        else:
            self.cause = _cause_of_death(int(detail))
            self._stop()
        return NO_MOVE

    def observe(self, mine: int, theirs: int) -> None:
        """Keep the other side's move, to send as the next request."""
        self._request = theirs.to_bytes()
        if len(self.opening) < LADDER_ROUNDS:
            self.opening.append((mine, theirs))

    def finish(self) -> None:
        """End the match. The bot has a moment to close its files."""
        if self._is_running and runner.CAN_FORK:
            self._send(runner.STOP)
            if self._answer() == (runner.ENDED, "0") and self._process.poll() is None:
                return
        self._stop()

    def end(self) -> None:
        """End the process for good, at once if the bot is thinking. Any thread may call this."""
        self._is_ended, self.cause = True, "it was stopped"
        self._stop()

    def _start(self) -> None:
        settings = map(str, [self._moves, self._time_limit, os.getpid()])
        self._process = subprocess.Popen(
            # -P keeps the files in the working folder from hiding modules. -u sends prints at once.
            [sys.executable, "-P", "-u", "-c", _PROGRAM, *settings],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"PYTHONHASHSEED": str(self._seed % 2**32)},
            start_new_session=True,  # A group to kill as one, away from the player's terminal.
        )
        self._requests = cast(io.FileIO, self._process.stdin)
        self._replies = io.BufferedReader(cast(io.FileIO, self._process.stdout))
        self._is_running = True

    def _stop(self) -> None:
        """End the process, and any program that the bot started. `begin` will start another."""
        if not self._is_running:
            return
        process, self._is_running = self._process, False
        self._requests.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(0 if self._is_busy else runner.SECONDS_TO_EXIT)
        with suppress(OSError):  # Nothing is left to kill.
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def _send(self, request: bytes) -> None:
        self._is_busy, self._place = True, ""
        try:  # noqa: SIM105 (This runs for every move, and `suppress` is slow.)
            self._requests.write(request)
        except (OSError, ValueError):  # The process has ended, as its answer will show.
            pass

    def _answer(self) -> tuple[str, str]:
        """Wait for the answer to a request, and return its kind and detail. Show any prints."""
        try:
            kind, detail = self._next_message()
            while kind in ("", runner.THINKING):
                kind, detail = self._next_message()
        except KeyboardInterrupt as interrupt:
            self._wait_for_the_place()
            interrupt.add_note(blame.stopped_line(f"the bot {self._file.name}", self._place))
            raise
        self._is_busy = False
        return kind, detail

    def _wait_for_the_place(self) -> None:
        """Give a bot that has only just begun to think a moment to say where it is."""
        timer = Timer(_SECONDS_TO_SAY_WHERE, self.end)
        timer.start()
        while not self._place and self._next_message()[0] in ("", runner.THINKING):
            pass
        timer.cancel()

    def _next_message(self) -> tuple[str, str]:
        """Read one line. Its kind is "" if it holds nothing but prints."""
        line = self._replies.readline()
        if line in _MOVES:  # The usual case, made quick.
            return _MOVES[line]
        if not line:
            return runner.ENDED, str(self._process.wait())
        printed, _, message = line.partition(runner.MARK)
        kind, _, detail = message.decode(errors="replace").rstrip("\n").partition(" ")
        if kind == runner.THINKING:
            self._place = detail
        elif not kind and (heading := _LAST_RESORT.search(printed)):
            printed, kind = printed[: heading.start()], runner.LATE
            self._requests.close()  # So that the pipe ends with the traceback.
            self._place = blame.place_in_dump(self._replies.read(), str(self._file.path))
        if printed and not self._is_ended:
            self._file.show_prints(printed)
        return kind, detail


def _cause_of_death(status: int) -> str:
    if status >= 0:
        return f"its process ended with status {status}"
    return f"its process crashed, ran out of memory or was killed ({signal.strsignal(-status)})"
