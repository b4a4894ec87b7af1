"""Play one match for a bot file: ask its process for each move, and time the answers."""

import signal
from math import inf

from tossup.core.house import SECONDS_FOR_A_MOVE
from tossup.opponents import blame
from tossup.opponents.contestant import NO_MOVE
from tossup.opponents.files import runner
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.pace import Pace
from tossup.opponents.files.prints import Prints
from tossup.opponents.files.process import TICK, BotProcess
from tossup.opponents.ladder import LADDER_ROUNDS

_SECONDS_TO_FINISH_A_MOVE = 0.5  # After Ctrl-C, a bot that thinks for longer than this is ended.
_STOPPED = "it was stopped"
# The message for each move, already parsed. Looking one up is quicker than parsing it.
_MOVES = {runner.message(runner.MOVED, move): (runner.MOVED, str(move)) for move in range(5)}


class _Request:
    """What is known about Tossup's latest request to a bot. Each request gets a new one.

    Time is measured by counting TICK messages, not by reading a clock. No ticks come while Tossup
    is suspended, so Ctrl-Z or a laptop's sleep does not make a bot late.
    """

    def __init__(self) -> None:
        self.is_answered = False
        self.place = ""  # Where the bot last said that it was, as in " (mybot.py, line 4)".
        # The wait so far. It starts below zero, because the first tick may come at once.
        self.seconds = -runner.TICK_SECONDS
        # These two are for `Pace`: the number of ticks, and each place that the bot has reported.
        self.ticks = 0
        self.places: list[str] = []


class FileSide:
    """A bot file as one `Side` of one match. Call `begin` before the match, and `finish` after."""

    def __init__(
        self,
        file: BotFile,
        process: BotProcess,
        prints: Prints,
        opponent: str = "",
        time_limit: float = inf,
        pace: Pace | None = None,
    ) -> None:
        self.cause = ""
        self.is_late = False  # Whether the cause is that the bot ran out of time.
        self.warning = ""  # Set by `finish` if the bot had too little time to save.
        self.opening: list[tuple[int, int]] = []  # Its own and the other side's first moves.
        self.files_opened: list[str] = []  # The reports from watching.py.
        self._file, self._process, self._prints = file, process, prints
        self._opponent, self._time_limit, self._pace = opponent, time_limit, pace
        # Whether the process was told to run the bot. If the bot forfeits without being run, the
        # process is still unused, so `finish` keeps it for the next match.
        self._was_run = False
        self._is_saving = False  # Whether the match is over and the bot has yet to end.
        self._request = _Request()
        self._their_move = NO_MOVE

    def begin(self, seed: int, cause: str = "") -> None:
        """Have the file loaded and asked for a move. Given a `cause`, the bot forfeits instead."""
        self.cause = cause or self._file.why_it_may_not_play()
        if not self.cause:
            self._was_run = True
            self._send(runner.order(seed, str(self._file.path)))
            # Python's start-up does not count. Timing begins when the process sends STARTED.
            self._request.seconds = -inf

    def start_thinking(self) -> None:
        """Ask for the next move without waiting for it, so that both sides can think at once."""
        if self._request.is_answered and not self.cause:
            self._send(self._their_move.to_bytes())

    def move(self) -> int:
        """Return the bot's next move. If this sets `cause`, the result means nothing."""
        self.start_thinking()
        if self.cause:
            return NO_MOVE
        request = self._request
        try:
            kind, detail = self._answer(self._time_limit)
        except KeyboardInterrupt as interrupt:
            self.interrupt()  # While this waits, a stuck bot reports its line for the note below.
            interrupt.add_note(blame.stopped_line(f"the bot {self._file.name}", request.place))
            raise
        if kind == runner.MOVED:
            if self._pace and self.opening:  # A match's first move includes loading the bot.
                self._pace.add_move(request.ticks, request.places)
            return int(detail)
        if kind == runner.FAILED:
            self.cause = detail
        elif kind == runner.ENDED:
            self.cause = _cause_of_death(int(detail))
        else:
            self._process.kill()
            self.is_late = True
            self.cause = (
                f"it took more than {self._time_limit:g} s to load or to move{request.place}. "
                "That forfeits every match; --time-limit SECONDS changes the limit."
            )
        return NO_MOVE

    def observe(self, mine: int, theirs: int) -> None:
        """Keep the other side's move, to send as the next request."""
        self._their_move = theirs
        if len(self.opening) < LADDER_ROUNDS:
            self.opening.append((mine, theirs))

    def interrupt(self) -> None:
        """After Ctrl-C, end the bot unless it finishes its move soon. Call `finish` afterwards.

        Ctrl-C can land just as an answer is read, so that Tossup misses it. The bot would then seem
        to be thinking. So this closes the pipe of requests: a bot that has moved then sends SAVING.
        """
        if self._process.is_killed:
            return
        try:
            self._process.close_requests()
            self._request.seconds = 0
            while self._answer(_SECONDS_TO_FINISH_A_MOVE)[0] in (runner.MOVED, runner.FAILED):
                pass  # Wait for a quick save too, so that two bots do not write to one log at once.
        except KeyboardInterrupt:  # A second Ctrl-C.
            self._process.kill()
            raise
        if not (self._request.is_answered or self._is_saving):
            self._process.kill()

    def finish(self) -> None:
        """End the match. Unless the bot is still thinking, it gets time to save its data."""
        if self._request.is_answered:
            self._is_saving = True
            self._send(runner.STOP)
        if self._is_saving:
            # A game has no time limit for moves, but it must not wait for ever for a save.
            seconds = SECONDS_FOR_A_MOVE if self._time_limit == inf else self._time_limit
            kind, status = self._answer(seconds)
            if (kind, status) == (runner.ENDED, "0") and runner.CAN_FORK:
                return  # The process can play another match.
            if not kind:
                self.warning = (
                    f"{self._file.name} was stopped {seconds:g} s after a match, "
                    "so what it was saving may be incomplete."
                )
        if self._was_run:
            self._process.kill()

    def stop(self) -> None:
        """End the match and the process too. Any thread may call this."""
        self.cause = _STOPPED
        try:
            self.finish()
        except KeyboardInterrupt as interrupt:
            if not is_second_ctrl_c(interrupt):  # After the first, the save goes on.
                self.interrupt()
                self.finish()
            raise
        finally:
            self._process.kill()

    def _send(self, request: bytes) -> None:
        self._request = _Request()
        self._process.send(request)

    def _answer(self, seconds: float) -> tuple[str, str]:
        """Return the kind and detail of the bot's answer, or two empty strings if it is late."""
        request = self._request
        while request.seconds <= seconds:
            line = self._process.read_line()
            kind, detail = _MOVES.get(line) or self._parse(line)
            if kind in (runner.MOVED, runner.FAILED, runner.ENDED):
                request.is_answered = kind != runner.ENDED
                self._is_saving = False
                return kind, detail
            if kind == TICK:
                request.seconds += runner.TICK_SECONDS
                request.ticks += 1
            elif kind == runner.STARTED:
                request.seconds = -runner.TICK_SECONDS
            elif kind == runner.THINKING:
                request.place = detail
                if detail:  # It is empty while the bot waits for its next request.
                    request.places.append(detail)
            elif kind == runner.OPENED:
                self.files_opened.append(detail)
            elif kind == runner.SAVING:
                self._is_saving = True
        return "", ""

    def _parse(self, line: bytes) -> tuple[str, str]:
        """Show any prints in a line, and return the kind and detail of any message after them."""
        printed, _, message = line.partition(runner.MARK)
        if printed and self.cause != _STOPPED:  # After `stop`, the screen has moved on.
            self._prints.show(printed, self._file.name, self._opponent)
        kind, _, detail = message.decode(errors="replace").rstrip("\n").partition(" ")
        return kind, detail


def is_second_ctrl_c(interrupt: KeyboardInterrupt) -> bool:
    """Return whether this Ctrl-C came while an earlier one was still being handled."""
    return isinstance(interrupt.__context__, KeyboardInterrupt)


def _cause_of_death(status: int) -> str:
    if status >= 0:
        return f"its process ended with status {status}"
    return f"its process crashed, ran out of memory or was killed ({signal.strsignal(-status)})"
