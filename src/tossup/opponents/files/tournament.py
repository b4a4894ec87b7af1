"""The matches of `tossup tournament`, in which each bot file has a new process for each match."""

from collections.abc import Mapping
from itertools import combinations
from random import Random

from tossup.opponents.bots import Bot, Side
from tossup.opponents.contest import meet
from tossup.opponents.contestant import Contestant
from tossup.opponents.files.finding import BotFile
from tossup.opponents.files.prints import Prints
from tossup.opponents.files.process import BotProcess
from tossup.opponents.ladder import LADDER
from tossup.opponents.progress import Progress
from tossup.opponents.results import Meeting, Result, Tournament, add_up, settle


class FileTournament:
    """Plays `repeats` matches for each pair of files. After Ctrl-C, the finished ones stand.

    A lone file meets each rung of the ladder instead, and then the learner.
    """

    def __init__(
        self, files: Mapping[str, BotFile], rounds: int, repeats: int, seed: int, time_limit: float
    ) -> None:
        self.rounds, self.repeats, self.seed = rounds, repeats, seed
        self.pairs, self.lone_bot = list(combinations(files, 2)), ""
        self._own_names: list[str] = []  # Those of the rungs in order, and then the learner's.
        if len(files) == 1:
            (self.lone_bot,) = files
            for name in [*(f"rung {number}" for number in range(1, len(LADDER) + 1)), "learner"]:
                self._own_names.append(f"{name} (built in)" if name in files else name)
            self.pairs = [(self.lone_bot, name) for name in self._own_names]
        # With one or two files: both sides' first moves in each pair's first match.
        self.openings: dict[tuple[str, str], list[tuple[int, int]]] = {}
        self._files, self._matches = files, len(self.pairs) * repeats
        self._finished: list[Meeting] = []
        self._late: dict[str, str] = {}  # The bots that have run out of time, with the causes.
        self._progress = Progress(self._matches)
        self._prints = Prints(" Try --rounds 30." if rounds > 30 else "", self._progress.clear)
        self._processes = [BotProcess(3, seed, self._prints, time_limit) for _ in range(2)]

    @property
    def is_complete(self) -> bool:
        return len(self._finished) == self._matches

    @property
    def matches_finished(self) -> str:
        """How far the tournament has got, as in "1 of 3 matches"."""
        return f"{len(self._finished):,} of {self._matches:,} matches"

    def play(self) -> None:
        """Play every match."""
        try:
            for pair in self.pairs:
                for repeat in range(self.repeats):
                    self._progress.match += 1
                    self._play_match(pair, repeat)
        finally:
            for process in self._processes:
                process.end()
            self._prints.end_section()
            self._progress.clear()

    def result(self) -> Tournament:
        """Return the standings after the finished matches."""
        meetings = list(map(self._without_late_bots, self._finished))
        return add_up([*self._files, *self._own_names], meetings)

    def _play_match(self, pair: tuple[str, str], repeat: int) -> None:
        sides: dict[str, Side] = {}
        playing: dict[str, BotProcess] = {}
        for name, opponent, process in zip(pair, pair[::-1], self._processes, strict=True):
            # Nothing else goes into a side's seed, so the other entrants make no difference to it.
            seed = int(Random(ascii([self.seed, name, opponent, repeat])).random() * 2**32)
            if name not in self._files:
                sides[name] = Contestant(f"the bot {name}", self._own_bot(name, seed), moves=3)
            elif name in self._late:  # It is not waited for again.
                sides[name], process.cause = process, self._late[name]
            else:
                sides[name] = playing[name] = process
                process.begin(self._files[name], seed, opponent)
        meeting = meet(sides, self.rounds, self._progress)
        if len(self._files) <= 2 and repeat == 0:
            self.openings[pair] = playing[pair[0]].opening if pair[0] in playing else []
        self._late |= {name: each.cause for name, each in playing.items() if each.is_late}
        self._finished.append(meeting)  # Last, so that Ctrl-C leaves no match half recorded.
        for process in playing.values():
            process.finish()
        self._prints.end_section()

    def _own_bot(self, name: str, seed: int) -> Bot:
        from tossup.opponents.learner import Learner  # Loads NumPy.

        place = self._own_names.index(name)
        return LADDER[place] if place < len(LADDER) else Learner(seed)

    def _without_late_bots(self, meeting: Meeting) -> Meeting:
        """Return a match as it would have gone if any late bot had failed in round 1."""
        late = {name: self._late[name] for name in meeting.results if name in self._late}
        if not late:
            return meeting
        causes = {each.name: each.cause for each in meeting.forfeits if each.round == 1} | late
        return settle(list(meeting.results), Result(0, 0, 0), self.rounds, 1, causes)
