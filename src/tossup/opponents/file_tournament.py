"""The matches of `tossup tournament`, in which each bot file has a new process for each match."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from tossup.opponents.bots import Bot, Side
from tossup.opponents.contest import meet
from tossup.opponents.contestant import Contestant
from tossup.opponents.files import BotFile
from tossup.opponents.process import BotProcess
from tossup.opponents.progress import Progress
from tossup.opponents.results import Meeting, Result, Tournament, add_up, settle

# A file, or for one of Tossup's own bots a function that receives a seed and returns the bot.
Entrant = BotFile | Callable[[int], Bot]


class FileTournament:
    """Plays `repeats` matches for each pair of names. After Ctrl-C, the finished ones stand."""

    def __init__(
        self,
        entrants: Mapping[str, Entrant],
        pairs: Sequence[tuple[str, str]],
        rounds: int,
        repeats: int,
        seed: int,
        time_limit: float,
    ) -> None:
        self.rounds, self.repeats, self.seed = rounds, repeats, seed
        self.matches = len(pairs) * repeats
        self.finished: list[Meeting] = []
        self._entrants, self._pairs = entrants, pairs
        self._late: dict[str, str] = {}  # The bots that have run out of time, with the causes.
        self._processes = BotProcess(3, seed, time_limit), BotProcess(3, seed, time_limit)

    def play(self) -> None:
        progress = Progress(self.matches)
        try:
            for pair in self._pairs:
                for repeat in range(self.repeats):
                    progress.match += 1
                    self._play_match(pair, repeat, progress)
        finally:
            for process in self._processes:
                process.end()
            progress.clear()

    def result(self) -> Tournament:
        """Return the standings after the finished matches."""
        return add_up(self._entrants, list(map(self._without_late_bots, self.finished)))

    def _play_match(self, pair: tuple[str, str], repeat: int, progress: Progress) -> None:
        sides: dict[str, Side] = {}
        playing: dict[str, BotProcess] = {}
        for name, opponent, process in zip(pair, pair[::-1], self._processes, strict=True):
            # Nothing else goes into a side's seed, so the other entrants make no difference to it.
            seed = int(Random(ascii([self.seed, name, opponent, repeat])).random() * 2**32)
            entrant = self._entrants[name]
            if not isinstance(entrant, BotFile):
                sides[name] = Contestant(f"the bot {name}", entrant(seed), moves=3)
            elif name in self._late:  # It is not waited for again.
                sides[name], process.cause = process, self._late[name]
            else:
                sides[name] = playing[name] = process
                process.begin(entrant, seed)
        self.finished.append(meet(sides, self.rounds, progress))
        self._late |= {name: each.cause for name, each in playing.items() if each.is_late}
        for process in playing.values():
            process.finish()

    def _without_late_bots(self, meeting: Meeting) -> Meeting:
        """Return a match as it would have gone if any late bot had failed in round 1."""
        late = {name: self._late[name] for name in meeting.results if name in self._late}
        if not late:
            return meeting
        causes = {each.name: each.cause for each in meeting.forfeits if each.round == 1} | late
        return settle(list(meeting.results), Result(0, 0, 0), self.rounds, 1, causes)
