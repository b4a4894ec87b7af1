"""The matches of `tossup tournament`, in which each bot file has a new process for each match."""

from collections.abc import Callable, Mapping
from itertools import combinations, product
from random import Random

from tossup.opponents.bots import Bot, Side
from tossup.opponents.contest import meet
from tossup.opponents.contestant import Contestant
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.clashes import Clashes
from tossup.opponents.files.ending import Ending
from tossup.opponents.files.file_side import FileSide
from tossup.opponents.files.pace import Pace
from tossup.opponents.files.prints import Prints
from tossup.opponents.files.process import BotProcess
from tossup.opponents.ladder import LADDER
from tossup.opponents.progress import Progress
from tossup.opponents.results import Meeting, Result, Tournament, add_up, settle

_RUNGS = {f"rung {number}": bot for number, bot in enumerate(LADDER, 1)}


class FileTournament:
    """Plays `repeats` matches for each pair of files. After Ctrl-C, the finished ones stand.

    With `ladder`, or with only one file, each file meets the rungs and the learner instead. `warn`
    is called with the notice about a slow bot, while the tournament goes on. `waiting_notice`
    returns the notice about a bot that is slow to end after Ctrl-C, given its name.
    """

    def __init__(
        self,
        files: Mapping[str, BotFile],
        rounds: int,
        repeats: int,
        seed: int,
        time_limit: float,
        ladder: bool,
        warn: Callable[[str], None],
        waiting_notice: Callable[[str], str],
    ) -> None:
        self.files, self.rounds, self.repeats, self.seed = files, rounds, repeats, seed
        self.ladder = ladder
        self.lone_bot = next(iter(files)) if len(files) == 1 and not ladder else ""
        # Maps the shown name of each rung and of the learner to its usual name. The two differ
        # only if an entrant has taken the usual one.
        self.built_in: dict[str, str] = {}
        if ladder or self.lone_bot:
            for name in [*_RUNGS, "learner"]:
                self.built_in[f"{name} (built in)" if name in files else name] = name
            self.pairs = list(product(files, self.built_in))
        else:
            self.pairs = list(combinations(files, 2))
        # With one or two files: both sides' first moves in each pair's first match.
        self.openings: dict[tuple[str, str], list[tuple[int, int]]] = {}
        self.warnings: dict[str, str] = {}  # By the name of each bot whose files may be incomplete.
        self.ending = Ending(
            time_limit,
            warn=self.warnings.__setitem__,
            announce_wait=lambda name: self._warn_on_a_clear_line(waiting_notice(name)),
        )
        self._matches = len(self.pairs) * repeats
        self._finished: list[Meeting] = []
        # The bots that forfeit every match without being run, such as after running out of time.
        self.barred: dict[str, str] = {}  # The cause, by the bot's name.
        self.clashes = Clashes()
        self._time_limit = time_limit
        self._progress = Progress(self._matches)
        # With more than two files, prints would bury the progress line and every notice.
        self._hides_prints = len(files) > 2
        advice = " Try --rounds 30." if rounds > 30 else ""
        self._prints = Prints(advice, self._progress.clear, self._hides_prints)
        self._warn = warn
        self._paces = {name: Pace(name, self._warn_on_a_clear_line) for name in files}
        self._processes: dict[int, BotProcess] = {}  # For the first side (0) and the second (1).
        self._file_sides: dict[str, FileSide] = {}  # The bot files in the current match, by name.

    @property
    def is_complete(self) -> bool:
        return len(self._finished) == self._matches

    @property
    def matches_finished(self) -> str:
        """How far the tournament has got, as in "1 of 3 matches"."""
        return f"{len(self._finished):,} of {self._matches:,} matches"

    def play(self) -> None:
        """Play every match. If `ending.ask` is called, end the bots and raise KeyboardInterrupt."""
        try:
            for pair in self.pairs:
                for repeat in range(self.repeats):
                    self._progress.match += 1
                    self._play_match(pair, repeat)
        finally:
            self.ending.close()
            for process in self._processes.values():
                process.kill()
            self._prints.end_section()
            self._progress.clear()

    def result(self) -> Tournament:
        """Return the standings after the finished matches."""
        meetings = list(map(self._without_barred_bots, self._finished))
        return add_up([*self.files, *self.built_in], meetings)

    def results_of(self, name: str) -> list[Result]:
        """Return a bot's wins, ties and losses in each of its finished matches, in order."""
        return [each.results[name] for each in self._finished if name in each.results]

    def bots_with_hidden_prints(self) -> list[str]:
        return list(filter(self._prints.has_printed, self.files)) if self._hides_prints else []

    def _play_match(self, pair: tuple[str, str], repeat: int) -> None:
        self._file_sides, self.ending.bots = {}, []  # `_side` fills these.
        sides = {name: self._side(pair, seat, repeat) for seat, name in enumerate(pair)}
        meeting = meet(sides, self.rounds, self._progress)
        self.ending.take_the_steps()
        if self.ending.is_asked_for:
            raise KeyboardInterrupt
        self._prints.end_section()
        file_sides = self._file_sides
        self.barred |= {name: side.cause for name, side in file_sides.items() if side.is_late}
        files_opened = {name: side.files_opened for name, side in file_sides.items()}
        for name, cause in self.clashes.after_match(files_opened):
            self.barred.setdefault(name, cause)
        if len(self.files) <= 2 and repeat == 0:
            self.openings[pair] = [] if self.barred else file_sides[pair[0]].opening
        self._finished.append(meeting)  # Last, so that Ctrl-C leaves no match half recorded.

    def _warn_on_a_clear_line(self, notice: str) -> None:
        self._prints.end_section()
        self._progress.clear()
        self._warn(notice)

    def _side(self, pair: tuple[str, str], seat: int, repeat: int) -> Side:
        """Return the first (0) or second (1) side of a match, ready to play."""
        name, opponent = pair[seat], pair[1 - seat]
        seed = self._seed_for(name, opponent, repeat)
        if name in self.built_in:
            return Contestant(f"the bot {name}", _built_in_bot(self.built_in[name], seed), moves=3)
        if seat not in self._processes or self._processes[seat].is_killed:
            self._processes[seat] = BotProcess(3, self.seed)
        file, process, pace = self.files[name], self._processes[seat], self._paces[name]
        side = FileSide(file, process, self._prints, self.ending, opponent, self._time_limit, pace)
        self._file_sides[name] = side
        side.begin(seed, cause=self.barred.get(name, ""))
        return side

    def _seed_for(self, name: str, opponent: str, repeat: int) -> int:
        """Return one side's seed for a match. The other entrants make no difference to it."""
        if self.built_in:  # The file's name is left out, so that equal files get equal marks.
            name, opponent = self.built_in.get(name, ""), self.built_in.get(opponent, "")
        return int(Random(ascii([self.seed, name, opponent, repeat])).random() * 2**32)

    def _without_barred_bots(self, meeting: Meeting) -> Meeting:
        """Return a match as it would have gone if any barred bot had failed in round 1."""
        barred = {name: self.barred[name] for name in meeting.results if name in self.barred}
        if not barred:
            return meeting
        causes = {each.name: each.cause for each in meeting.forfeits if each.round == 1} | barred
        return settle(list(meeting.results), Result(0, 0, 0), self.rounds, 1, causes)


def _built_in_bot(name: str, seed: int) -> Bot:
    from tossup.opponents.learner import Learner  # Loads NumPy.

    return _RUNGS.get(name) or Learner(seed)
