"""What a bot is, and bots against each other: in one match, or in a tournament."""

import sys
import time
import traceback
import warnings
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple, Protocol, SupportsIndex

from tossup.core.house import count_of
from tossup.core.moves import check_move, count_of_moves, outcome

_MOST_ROUNDS = 10**12
_PROGRESS_SECONDS = 0.5


class Bot(Protocol):
    """Anything that can play: it need not inherit from this."""

    def move(self) -> SupportsIndex: ...

    def observe(self, mine: int, theirs: int, /) -> object: ...


class Opponent(ABC):
    """One of Tossup's own bots. It sees finished rounds and nothing else."""

    def __init__(self, moves: SupportsIndex) -> None:
        self._moves = count_of_moves(moves)

    @abstractmethod
    def move(self) -> int: ...

    def observe(self, mine: int, theirs: int) -> None:
        """Take note of a finished round. Raises ValueError for a move that the game lacks."""
        check_move(mine, self._moves)
        check_move(theirs, self._moves)


class Result(NamedTuple):
    """How the rounds went for the first bot."""

    wins: int
    ties: int
    losses: int


def match(
    first: Bot, second: Bot, rounds: SupportsIndex | float = 1000, moves: SupportsIndex = 3
) -> Result:
    """Play two bots against each other, and count the wins, ties and losses of `first`.

    A bot is any object with `move()` and `observe(mine, theirs)`. Both move before either observes.
    An illegal move raises a ValueError, and a bot's own error gains a note, naming side and round.
    """
    moves, rounds = count_of_moves(moves), count_of("rounds", rounds, _MOST_ROUNDS)
    if first is second:
        warnings.warn("one object plays both sides: make a bot for each", stacklevel=2)

    outcomes: Counter[int] = Counter()
    for number in range(1, rounds + 1):
        firsts = _legal_move(first, moves, "first", number)
        seconds = _legal_move(second, moves, "second", number)
        _tell(first, firsts, seconds, "first", number)
        _tell(second, seconds, firsts, "second", number)
        outcomes[outcome(firsts, seconds)] += 1
    return Result(wins=outcomes[1], ties=outcomes[0], losses=outcomes[-1])


def _legal_move(bot: Bot, moves: int, side: str, number: int) -> int:
    try:
        move = bot.move()
    except Exception as error:
        _blame(error, side, number)
        raise
    try:
        return check_move(move, moves)
    except (TypeError, ValueError) as error:
        raise ValueError(f"illegal move by the {side} bot in round {number}: {error}") from None


def _tell(bot: Bot, mine: int, theirs: int, side: str, number: int) -> None:
    try:
        bot.observe(mine, theirs)
    except Exception as error:
        _blame(error, side, number)
        raise


def _blame(error: Exception, side: str, number: int) -> None:
    error.add_note(f"Raised by the {side} bot in round {number}.")


class Standing(NamedTuple):
    """One bot's rounds over a whole tournament. `score` is wins minus losses."""

    name: str
    score: int
    wins: int
    ties: int
    losses: int
    forfeits: int


class Forfeit(NamedTuple):
    """A match that the bot `name` broke off, in which round, and why."""

    name: str
    opponent: str
    round: int
    cause: str


@dataclass(frozen=True, repr=False)
class Tournament:
    """`standings` runs from the best down, and `pairs[a, b]` counts a's rounds against b."""

    standings: list[Standing]
    pairs: dict[tuple[str, str], Result]
    forfeits: list[Forfeit]

    def __repr__(self) -> str:
        rows = [Standing._fields, *([str(cell) for cell in row] for row in self.standings)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [
            "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
            for name, *figures in rows
        ]
        for each in {forfeit.name: forfeit for forfeit in self.forfeits}.values():
            lines.append(f"{each.name} last forfeited in round {each.round}: {each.cause}")
        return "\n".join(lines)


def tournament(
    bots: Mapping[str, Callable[[], object]],
    rounds: SupportsIndex | float = 1000,
    repeats: SupportsIndex | float = 1,
    moves: SupportsIndex = 3,
) -> Tournament:
    """Have every pair of bots meet, as in `tournament({"mine": MyBot, "learner": Learner})`.

    `bots` maps a name to something that makes a bot, such as a class: each match has fresh ones.
    A bot that raises, exits or plays an illegal move loses the rest of that match. Bots are
    trusted code, run in this process. The result has `standings`, `pairs` and `forfeits`.
    """
    moves, rounds = count_of_moves(moves), count_of("rounds", rounds, _MOST_ROUNDS)
    repeats = count_of("repeats", repeats, _MOST_ROUNDS)
    if not isinstance(bots, Mapping) or len(bots) < 2 or not all(map(callable, bots.values())):
        raise ValueError('bots must map two or more names to what makes a bot, as in {"a": Bot}')
    counts = {(one, other): Counter[int]() for one in bots for other in bots if one != other}
    forfeits, progress = [], _Progress(len(counts) // 2 * repeats)
    try:
        for pair in (pair for pair in combinations(bots, 2) for _ in range(repeats)):
            first, second = (_Entrant(name, bots[name], moves) for name in pair)
            number = _meet(first, second, rounds, progress)
            for one, other in (first, second), (second, first):
                one.outcomes[-1 if one.cause else 1] += rounds - one.outcomes.total()
                counts[one.name, other.name] += one.outcomes
                if one.cause:
                    forfeits.append(Forfeit(one.name, other.name, number, one.cause))
    finally:
        progress.clear()

    pairs = {pair: Result(count[1], count[0], count[-1]) for pair, count in counts.items()}
    standings = []
    for name in bots:
        own = [result for (one, _), result in pairs.items() if one == name]
        wins, ties, losses = map(sum, zip(*own, strict=True))
        broken_off = sum(forfeit.name == name for forfeit in forfeits)
        standings.append(Standing(name, wins - losses, wins, ties, losses, broken_off))
    return Tournament(sorted(standings, key=lambda each: -each.score), pairs, forfeits)


class _Entrant:
    """A bot in one match of a tournament. Once it has failed, `cause` says how."""

    def __init__(self, name: str, make: Callable[[], object], moves: int) -> None:
        self.name, self.cause, self.outcomes = name, "", Counter[int]()
        self._moves = moves
        self._bot = self._attempt(make)

    def move(self) -> Any:
        return self._attempt(lambda: check_move(self._bot.move(), self._moves))

    def observe(self, mine: int, theirs: int) -> None:
        self.outcomes[outcome(mine, theirs)] += 1
        self._attempt(lambda: self._bot.observe(mine, theirs))

    def _attempt(self, action: Callable[[], object]) -> Any:
        try:
            return None if self.cause else action()
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # `sys.exit` raises one that is no Exception.
            self.cause = "".join(traceback.format_exception_only(error)).strip()


def _meet(first: _Entrant, second: _Entrant, rounds: int, progress: "_Progress") -> int:
    """Play to the end, or until either side fails, and return the number of that round."""
    progress.begun += 1
    for number in range(1, rounds + 1):
        progress.show(number)
        firsts, seconds = first.move(), second.move()
        if not (first.cause or second.cause):
            first.observe(firsts, seconds)
            second.observe(seconds, firsts)
        if first.cause or second.cause:
            break
    return number


class _Progress:
    """One line that rewrites itself. Rich's bar would need an extension in a notebook."""

    def __init__(self, matches: int) -> None:
        self.begun, self._matches, self._width = 0, matches, 0
        self._is_watched = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
        self._due = time.monotonic() + _PROGRESS_SECONDS

    def show(self, number: int) -> None:
        if self._is_watched and time.monotonic() >= self._due:
            line = f"Match {self.begun:,} of {self._matches:,}, round {number:,}".ljust(self._width)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._width, self._due = len(line), time.monotonic() + _PROGRESS_SECONDS

    def clear(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
