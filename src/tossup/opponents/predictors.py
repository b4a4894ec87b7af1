"""Guess the next move: find the times when play looked as it does now, and see what followed.

Each such time is called a precedent here. The method is history matching, as in the bot Iocaine
Powder. "Mine" is the learner's move and "theirs" is the player's. A move is stored as its position
in `moves.circle`, so that the step from one move to another is a subtraction.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tossup.core.moves import circle, outcome

Floats = NDArray[np.float64]


class Fact(IntEnum):
    """The numbers that describe a round. All but the first two count steps around the circle."""

    THEIRS = 0
    MINE = 1
    THEIR_STEP = 2  # from their previous move
    MY_STEP = 3
    THEIR_REPLY = 4  # from my previous move
    GAP = 5  # from my move to theirs, which tells who won


THEIRS, MINE, THEIR_STEP, MY_STEP, THEIR_REPLY, GAP = Fact


class Predictor(NamedTuple):
    """Guesses the fact `target`, from earlier times when the facts `given` were as they are now."""

    target: Fact
    given: tuple[Fact, ...]
    rounds: int  # how many rounds in a row must be the same
    memory: float  # old precedents fade: each round, they lose 1 / memory of their weight


# A predictor whose `rounds` is LONGEST uses the longest precedent that it finds, up to this many.
LONGEST = 20
_FOR_EVER = math.inf
# Each row has a predictor's target, given facts and rounds, and then one or more memories.
# Guessing MINE models a player who predicts the learner's move, and then plays to beat it.
_PATTERNS = (
    (THEIRS, (), 0, (2, 30, _FOR_EVER)),
    (THEIRS, (THEIRS,), 1, (6,)),
    (THEIRS, (THEIRS,), 2, (_FOR_EVER,)),
    (THEIRS, (THEIRS,), 3, (30, 150, _FOR_EVER)),
    (THEIRS, (THEIRS,), LONGEST, (_FOR_EVER,)),
    (THEIRS, (THEIRS, MINE), 1, (6, 30, _FOR_EVER)),
    (THEIRS, (THEIRS, MINE), 2, (150,)),
    (THEIRS, (THEIRS, MINE), LONGEST, (_FOR_EVER,)),
    (MINE, (), 0, (30, _FOR_EVER)),
    (MINE, (MINE,), 1, (30, _FOR_EVER)),
    (MINE, (MINE,), 2, (6, 30, _FOR_EVER)),
    (MINE, (MINE,), 3, (150, _FOR_EVER)),
    (MINE, (THEIRS,), 1, (30, _FOR_EVER)),
    (MINE, (THEIRS,), 2, (_FOR_EVER,)),
    (MINE, (THEIRS,), 3, (_FOR_EVER,)),
    (MINE, (THEIRS, MINE), 1, (6, 30, _FOR_EVER)),
    (MINE, (THEIRS, MINE), 2, (150, _FOR_EVER)),
    (MINE, (THEIRS, MINE), 3, (_FOR_EVER,)),
    (MINE, (THEIRS, MINE), LONGEST, (150, _FOR_EVER)),
    (THEIR_STEP, (), 0, (6, _FOR_EVER)),
    (THEIR_STEP, (GAP,), 1, (_FOR_EVER,)),
    (THEIR_STEP, (THEIR_STEP,), 2, (_FOR_EVER,)),
    (THEIR_STEP, (THEIR_STEP, MY_STEP, GAP), 1, (150, _FOR_EVER)),
    (THEIR_REPLY, (), 0, (6,)),
    (MY_STEP, (), 0, (_FOR_EVER,)),
)
PREDICTORS = tuple(
    Predictor(target, given, rounds, memory)
    for target, given, rounds, memories in _PATTERNS
    for memory in memories
)
_WINDOW = 1000
_UNPLAYED = -1
# Added to a divisor, so that a guess stays weak while its counts are nearly equal.
_DOUBT = 1.0


class History:
    """The last 1,000 rounds, and what each predictor makes of them."""

    def __init__(self, predictors: Sequence[Predictor], moves: int) -> None:
        self._moves = moves
        self._places = np.argsort(circle(moves))
        self.payoffs = np.array([[outcome(a, b) for b in range(moves)] for a in range(moves)])
        # One row for each fact, and one column for each round, newest first.
        self._facts = np.full((len(Fact), _WINDOW + 1), _UNPLAYED, np.int8)
        # The arrays below have one row for each predictor.
        self._targets = np.array([each.target for each in predictors])
        self._first_cells = moves * np.arange(len(predictors), dtype=np.int16)[:, None]
        self._given = np.array([np.isin(list(Fact), each.given) for each in predictors], np.float32)
        self._rounds = np.array([[each.rounds] for each in predictors], np.int8)
        self._fading = np.array([[1 - 1 / each.memory] for each in predictors]) ** range(_WINDOW)
        # _runs[p, i] counts how many of the latest rounds in a row match the rounds i + 1 earlier,
        # in predictor p's given facts.
        self._runs = np.zeros((len(predictors), _WINDOW), np.int8)

    def record(self, mine: int, theirs: int) -> None:
        facts = self._facts
        mine, theirs = int(self._places[mine]), int(self._places[theirs])
        their_last, my_last = facts[: MINE + 1, 0].tolist()
        steps = (theirs - their_last, mine - my_last, theirs - my_last, theirs - mine)
        facts[:, 1:] = facts[:, :-1]
        facts[:, 0] = [fact % self._moves for fact in (theirs, mine, *steps)]
        if their_last == _UNPLAYED:
            facts[[THEIR_STEP, MY_STEP, THEIR_REPLY], 0] = _UNPLAYED

        differences = self._given @ (facts[:, 1:] != facts[:, :1])
        self._runs = np.minimum(self._runs + 1, self._rounds) * (differences == 0)

    def counts(self) -> Floats:
        """Count what followed the earlier times when play looked as it does now.

        The result has a row for each predictor, and a column for each move.
        """
        longest = self._runs.max(axis=1, keepdims=True, initial=1)
        precedents = self._runs == np.where(self._rounds == LONGEST, longest, self._rounds)
        # The precedent in column i of the runs was followed by the round in column i of the facts.
        followers = self._facts[self._targets, :-1]
        found = np.flatnonzero(precedents & (followers != _UNPLAYED))
        # Each precedent votes for the value that followed it, and older ones have weaker votes.
        # All the votes are in one flat array, with `moves` cells for each predictor.
        cells = (self._first_cells + followers).ravel()[found]
        votes = np.bincount(cells, self._fading.ravel()[found], len(followers) * self._moves)

        # A guess at a step becomes a guess at a move by counting from where the step starts.
        theirs, mine = self._facts[THEIRS, 0], self._facts[MINE, 0]
        starts = np.array([0, 0, theirs, mine, mine])[self._targets, None]
        counts: Floats = votes[self._first_cells + (self._places - starts) % self._moves]
        return counts

    def evidence(self) -> Floats:
        """Return a row for each move, with two columns for each predictor.

        A value above zero says that the move is likely. The first column is for "they will play the
        guessed move", and the second for "they will play to beat it".
        """
        counts = self.counts()
        excess = counts - counts.sum(axis=1, keepdims=True) / self._moves
        guesses: Floats = excess / np.sqrt((excess**2).sum(axis=1, keepdims=True) + _DOUBT)
        # The square root gives both columns about the same size.
        counters = guesses @ self.payoffs.T / math.sqrt(self._moves)
        evidence: Floats = np.hstack((guesses, counters)).reshape(-1, self._moves).T
        return evidence
