"""Many simple guesses at the next round, each from one kind of pattern in the rounds so far.

Moves here are places on the circle of moves, so that "one step on from the last move" is
arithmetic. About half of the predictors guess the learner's own move: that is the guess that the
other player would make, and then try to beat.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


class Fact(IntEnum):
    """The numbers that describe a round. All but the first two count steps around the circle."""

    THEIRS = 0
    MINE = 1
    THEIR_STEP = 2  # from their previous move
    MY_STEP = 3
    THEIR_REPLY = 4  # from my previous move
    MY_REPLY = 5
    GAP = 6  # from my move to theirs, which tells who won


THEIRS, MINE, THEIR_STEP, MY_STEP, THEIR_REPLY, MY_REPLY, GAP = Fact
_COUNTED_FROM = {THEIR_STEP: THEIRS, MY_STEP: MINE, THEIR_REPLY: MINE, MY_REPLY: THEIRS}


class Context(NamedTuple):
    """Predict `target` from the values that the `given` facts had in the last `rounds` rounds."""

    target: Fact
    given: tuple[Fact, ...] = ()
    rounds: int = 1


_CONTEXTS = (
    *(Context(target) for target in Fact if target != GAP),
    *(Context(fact, (fact,), rounds) for fact in (THEIRS, MINE) for rounds in (1, 2, 3)),
    *(Context(THEIRS, (THEIRS, MINE), rounds) for rounds in (1, 2)),
    *(Context(MINE, (THEIRS, MINE), rounds) for rounds in (1, 2, 3)),
    *(Context(MINE, (THEIRS,), rounds) for rounds in (1, 2, 3)),
    Context(THEIR_STEP, (GAP,)),
    Context(THEIR_STEP, (GAP, THEIR_STEP, MY_STEP)),
    Context(THEIR_STEP, (THEIR_STEP,), 2),
)
# Each context has a long memory and a short one: a count keeps this share at each visit.
_MEMORIES = np.array([0.997, 0.8])
# An echo guesses that a fact will be what it was so many rounds ago.
_ECHOES = (*((THEIRS, ago) for ago in (1, 2, 3, 4)), (THEIR_STEP, 1), (THEIR_STEP, 2), (MINE, 1))
_WINDOW = 1000
_LONGEST_MATCH = 20
_UNPLAYED = -1
# Keeps a guess small while its counts are nearly level.
_DOUBT = 0.7


class Prior(NamedTuple):
    """What a predictor is taken to be worth before any play."""

    plays_it: float  # weight for "they play the guessed move"
    beats_it: float  # weight for "they play what beats the guessed move"
    spread: float = 1.0  # relative variance of both


# The weights are fitted to recorded games of people, who repeat their own patterns, try to beat
# their opponent's, and play one move twice running less often than chance would.
_THEIR_PATTERN = Prior(0.04, 0.0)
_MY_PATTERN = Prior(0.0, 0.03)
_ECHO = Prior(0.0, 0.0, 1.5)
# The guess that they repeat their last move, by whether it tied, won or lost.
_LAST_MOVE_AFTER = {
    0: Prior(-0.16, 0.0, 3.0),
    1: Prior(-0.28, 0.14, 3.0),
    -1: Prior(-0.42, -0.09, 3.0),
}


class _Counts:
    """Counts of what has followed each context, in one table with a block of rows a context."""

    def __init__(self, moves: int) -> None:
        self._depth = max(context.rounds for context in _CONTEXTS)
        # The values in a context are the digits of its row number.
        place_values = np.zeros((len(_CONTEXTS), self._depth, len(Fact)), np.int64)
        first_rows = [0]
        for places, (_, given, rounds) in zip(place_values, _CONTEXTS, strict=True):
            digits = rounds * len(given)
            places[:rounds, list(given)] = (moves ** np.arange(digits)).reshape(rounds, -1)
            first_rows.append(first_rows[-1] + moves**digits)
        self._place_values = place_values.reshape(len(_CONTEXTS), -1)
        self._rows = self._first_rows = np.array(first_rows[:-1])
        self._targets = np.array([context.target for context in _CONTEXTS])
        # A context that reaches back before the first round counts nothing.
        self._complete = np.array([not context.given for context in _CONTEXTS])
        self._table = np.zeros((first_rows[-1], len(_MEMORIES), moves))

    def update(self, history: Integers) -> Floats:
        """Count the newest round, and return the counts for the contexts that hold now."""
        followers = history[0, self._targets]
        counted = self._complete & (followers != _UNPLAYED)
        self._table[self._rows] *= _MEMORIES[:, None]
        self._table[self._rows, :, followers] += counted[:, None]

        digits = history[: self._depth].ravel()
        self._complete = self._place_values @ (digits == _UNPLAYED) == 0
        self._rows = self._first_rows + self._place_values @ digits * self._complete
        counts: Floats = self._table[self._rows].reshape(-1, self._table.shape[-1])
        return counts


class _Matches:
    """Finds where the latest run of their moves, of mine, and of both has occurred before."""

    # For each kind of run: both moves after its latest longest match, then after all of them.
    TARGETS = (THEIRS, MINE) * 2 * 3

    def __init__(self, moves: int) -> None:
        self._one_count = np.eye(moves)
        # Column i: for how many rounds play has been repeating what it was i + 1 rounds earlier.
        self._lengths = np.zeros((3, _WINDOW - 1), np.int8)

    def update(self, history: Integers) -> Floats:
        """Extend the matches by the newest round, and count what followed the longest ones."""
        theirs = history[1:, THEIRS] == history[0, THEIRS]
        mine = history[1:, MINE] == history[0, MINE]
        self._lengths += self._lengths < _LONGEST_MATCH
        self._lengths *= (theirs, mine, theirs & mine)
        counts = []
        for lengths in self._lengths:
            (ages,) = (lengths == max(1, lengths.max())).nonzero()
            followers = self._one_count[history[ages, : MINE + 1]]
            counts += [followers[:1].sum(axis=0), followers.sum(axis=0)]
        return np.concatenate(counts)


class Predictors:
    """All the predictors, in the order of `priors`."""

    def __init__(self, moves: int) -> None:
        self._moves = moves
        self._history = np.full((_WINDOW, len(Fact)), _UNPLAYED)  # newest first
        self._counts = _Counts(moves)
        self._matches = _Matches(moves)
        self._echo_facts, self._echo_ages = np.array(_ECHOES).T
        # The extra row of zeros is the one that _UNPLAYED picks.
        self._one_count = np.eye(moves + 1, moves)

        patterns = [context.target for context in _CONTEXTS for _ in _MEMORIES]
        patterns += _Matches.TARGETS
        targets = [*patterns, *(fact for fact, _ in _ECHOES), *[THEIRS] * len(_LAST_MOVE_AFTER)]
        self._is_step = np.array([target in _COUNTED_FROM for target in targets])
        self._counted_from = np.array([_COUNTED_FROM.get(target, target) for target in targets])
        self.priors = [
            *(_MY_PATTERN if t in (MINE, MY_STEP, MY_REPLY) else _THEIR_PATTERN for t in patterns),
            *[_ECHO] * len(_ECHOES),
            *_LAST_MOVE_AFTER.values(),
        ]

    def update(self, mine: int, theirs: int, their_outcome: int) -> Floats:
        """Take in a round and guess the next: a row a predictor, above zero for likely moves."""
        self._record(mine, theirs)
        history = self._history
        echoes = history[self._echo_ages - 1, self._echo_facts]
        last_move = [theirs if after == their_outcome else _UNPLAYED for after in _LAST_MOVE_AFTER]
        counts = np.concatenate(
            (
                self._counts.update(history),
                self._matches.update(history),
                self._one_count[echoes],
                self._one_count[last_move],
            )
        )
        # A guess at a step becomes a guess at a move by turning it to where the step starts.
        starts = history[0, self._counted_from] * self._is_step
        # Negative indices wrap around, as the circle does.
        steps = np.arange(self._moves) - starts[:, None]
        counts = counts[np.arange(len(counts))[:, None], steps]

        excess = counts - counts.sum(axis=1, keepdims=True) / self._moves
        guesses: Floats = excess / np.sqrt((excess**2).sum(axis=1, keepdims=True) + _DOUBT)
        return guesses

    def _record(self, mine: int, theirs: int) -> None:
        their_last, my_last = self._history[0, THEIRS], self._history[0, MINE]
        steps = (theirs - their_last, mine - my_last, theirs - my_last, mine - their_last)
        self._history[1:] = self._history[:-1]
        self._history[0] = [fact % self._moves for fact in (theirs, mine, *steps, theirs - mine)]
        if their_last == _UNPLAYED:
            self._history[0, list(_COUNTED_FROM)] = _UNPLAYED
