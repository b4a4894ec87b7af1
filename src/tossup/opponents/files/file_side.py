"""Play one match for a bot file: ask its process for each move, and time the answers."""

from collections.abc import Callable
from math import inf

from tossup.opponents import blame
from tossup.opponents.contestant import NO_MOVE
from tossup.opponents.files import runner
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.ending import Ending, RunningBot, Stage
from tossup.opponents.files.pace import Pace
from tossup.opponents.files.prints import Prints
from tossup.opponents.files.process import TICK, BotProcess, cause_of_death
from tossup.opponents.ladder import LADDER_ROUNDS

# The message for each move, already parsed. Looking one up is quicker than parsing it.
_MOVES = {runner.message(runner.MOVED, move): (runner.MOVED, str(move)) for move in range(5)}
# Every move uses these two stages, and looking one up in its enum is slow.
_THINKING, _WAITING = Stage.THINKING, Stage.WAITING
_SECONDS_OF_A_LONG_MOVE = 3
_TICKS_OF_A_LONG_MOVE = round(_SECONDS_OF_A_LONG_MOVE / runner.TICK_SECONDS)


class _Request:
    """What is known about Tossup's latest request to a bot. Each request gets a new one.

    Time is measured by counting TICK messages, not by reading a clock. No ticks come while Tossup
    is suspended, so Ctrl-Z or a laptop's sleep does not make a bot late.
    """

    def __init__(self) -> None:
        self.answer = "", ""  # The kind and detail of the bot's answer, once it has come.
        # The wait so far. It starts below zero, because the first tick may come at once.
        self.seconds = -runner.TICK_SECONDS
        self.ticks = 0  # The wait so far, in ticks. Unlike `seconds`, this is never set back.
        self.places: list[str] = []  # Each line that the bot reported, as in " (mybot.py, line 4)".

    @property
    def last_place(self) -> str:
        return self.places[-1] if self.places else ""


class FileSide(RunningBot):
    """A bot file as one `Side` of one match. Call `begin` first. The given `ending` ends it."""

    def __init__(
        self,
        file: BotFile,
        process: BotProcess,
        prints: Prints,
        ending: Ending,
        opponent: str = "",
        time_limit: float = inf,
        pace: Pace | None = None,
    ) -> None:
        self.name = file.name
        self.cause = ""
        self.is_late = False  # Whether the cause is that the bot ran out of time.
        self.opening: list[tuple[int, int]] = []  # Its own and the other side's first moves.
        self.files_opened: list[str] = []  # The reports from watching.py.
        # If set, this is called once in each long move, with a notice that the bot is thinking.
        self.announce_long_move: Callable[[str], object] | None = None
        self._file, self._process, self._prints, self._ending = file, process, prints, ending
        self._opponent, self._time_limit, self._pace = opponent, time_limit, pace
        self._stage = Stage.ENDED  # Until `begin` runs the bot, there is nothing to end.
        self._request = _Request()
        self._was_interrupted = False
        self._their_move = NO_MOVE
        self._round = 1
        ending.bots.append(self)

    def begin(self, seed: int, cause: str = "") -> None:
        """Have the file loaded and asked for a move. Given a `cause`, the bot forfeits instead."""
        self.cause = cause or self._file.why_it_may_not_play()
        if not self.cause and not self._ending.is_asked_for:
            self._send(runner.order(seed, str(self._file.path)), _THINKING)
            # Python's start-up does not count. Timing begins when the process sends STARTED.
            self._request.seconds = -inf

    def start_thinking(self) -> None:
        """Ask for the next move without waiting for it, so that both sides can think at once."""
        if self._stage is _WAITING and not self.cause and not self._ending.is_asked_for:
            self._send(self._their_move.to_bytes(), _THINKING)

    def move(self) -> int:
        """Return the bot's next move. If this sets `cause`, the result means nothing."""
        self.start_thinking()
        if self.cause:
            return NO_MOVE
        request, ending = self._request, self._ending
        while not (request.answer[0] or ending.is_asked_for or request.seconds > self._time_limit):
            self._read_a_line()
        if ending.is_asked_for:
            ending.take_the_steps()  # While this waits, a stuck bot reports the line it is on.
            # A bot that failed by itself forfeits below. One that Tossup interrupted never does.
            if self._was_interrupted or request.answer[0] != runner.FAILED:
                interrupt = KeyboardInterrupt()
                interrupt.add_note(blame.stopped_line(f"the bot {self.name}", request.last_place))
                raise interrupt
        kind, detail = request.answer
        if kind == runner.MOVED:
            if self._pace and self._round > 1:  # A match's first move includes loading the bot.
                self._pace.add_move(request.ticks, request.places)
            return int(detail)
        if kind == runner.FAILED:
            self.cause = detail
        elif kind == runner.ENDED:
            self.cause = cause_of_death(int(detail))
        else:
            self.is_late = True
            task = "to load or to move" if self._round == 1 else "to move"
            self.cause = (
                f"it took more than {self._time_limit:g} s {task} in round {self._round:,} "
                f"against {self._opponent}{request.last_place}. "
                "That forfeits every match; look for an endless loop. "
                "If the bot is only slow, --time-limit SECONDS changes the limit."
            )
        return NO_MOVE

    def observe(self, mine: int, theirs: int) -> None:
        """Keep the other side's move, to send as the next request."""
        self._their_move = theirs
        self._round += 1
        if len(self.opening) < LADDER_ROUNDS:
            self.opening.append((mine, theirs))

    def reaches(self, stage: Stage, seconds: float) -> bool:
        # Start a new wait. If Python is still starting, the count stays at -inf, as `begin` set it.
        self._request.seconds = min(0, self._request.seconds)
        while self._stage < stage and self._request.seconds <= seconds:
            # Let a whole tick pass first, so that the notice does not name a bot that ends quickly.
            if self._request.seconds > 0:
                self._ending.note_a_wait(self.name)
            self._read_a_line()
        return self._stage >= stage

    def interrupt(self) -> None:
        self._was_interrupted = self._process.interrupt()

    def start_saving(self) -> None:
        if self._stage is _WAITING:
            stop = runner.STOP_AFTER_AN_INTERRUPT if self._was_interrupted else runner.STOP
            self._send(stop, Stage.SAVING)

    def kill(self) -> None:
        self._process.kill()
        self._stage = Stage.ENDED

    def _send(self, request: bytes, stage: Stage) -> None:
        self._request, self._stage = _Request(), stage
        self._process.send(request)

    def _read_a_line(self) -> None:
        """Wait for the next line from the bot's process, and take note of what it says."""
        request, line = self._request, self._process.read_line()
        kind, detail = message = _MOVES.get(line) or self._parse(line)
        if kind in (runner.MOVED, runner.FAILED):
            request.answer, self._stage = message, _WAITING
        elif kind == runner.ENDED:
            was_ending = self._stage is Stage.SAVING or self.is_late or self._ending.is_asked_for
            if was_ending and detail != "0" and not self._process.is_killed:
                self._ending.note_a_failed_save(self.name, cause_of_death(int(detail)))
            if not (self._stage is Stage.SAVING and detail == "0" and runner.CAN_FORK):
                self._process.kill()  # The process cannot be used for another match.
            request.answer, self._stage = message, Stage.ENDED
        elif kind == TICK:
            request.seconds += runner.TICK_SECONDS
            request.ticks += 1
            if request.ticks == _TICKS_OF_A_LONG_MOVE:
                self._note_a_long_move()
        elif kind == runner.STARTED:
            request.seconds = -runner.TICK_SECONDS
        elif kind == runner.THINKING and detail:  # It is empty while the bot waits for a request.
            request.places.append(detail)
        elif kind == runner.OPENED:
            self.files_opened.append(detail)
        elif kind == runner.SAVE_FAILED:
            self._ending.note_a_failed_save(self.name, detail)

    def _note_a_long_move(self) -> None:
        if self.announce_long_move and not self._ending.is_asked_for:
            self._prints.end_section()
            place = self._request.last_place
            notice = f"{self.name} is still thinking{place}. Ctrl-C ends endless loops."
            self.announce_long_move(notice)

    def _parse(self, line: bytes) -> tuple[str, str]:
        """Show any prints in a line, and return the kind and detail of any message after them."""
        printed, _, message = line.partition(runner.MARK)
        if printed:
            self._prints.show(printed, self.name, self._opponent)
        kind, _, detail = message.decode(errors="replace").rstrip("\n").partition(" ")
        return kind, detail
