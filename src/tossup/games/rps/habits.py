"""Find a player's strongest habit in rock, paper, scissors, if the evidence is strong.

The evidence for a habit is a likelihood ratio: how much likelier the moves are for a player with
that habit than for a random player. For a random player, the chance that this ratio ever reaches R
is at most 1/R (Ville's inequality), however long they play. Nothing is reported until some habit's
ratio reaches 20 times the number of habits examined, so in one series of rounds at most 5% of
random players are told of a habit. The one named may be a simpler habit that fits nearly as well.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tossup.core.moves import outcome
from tossup.games.rps.rules import Round, RpsRules
from tossup.store.sittings import recent_turns
from tossup.store.store import Store

SAVED_ROUNDS = 1000
FALSE_ALARMS = 0.05
# How strong a habit might be: 0 would be random play, and 1 a player who always follows it.
_STRENGTHS = (0.15, 0.3, 0.5, 0.7, 0.9)
# If a simpler habit has at least this fraction of the best habit's evidence, name the simpler one.
_ABOUT_AS_WELL = 0.7

_SITUATIONS: dict[str, Callable[[Round], bool]] = {
    "later": lambda last: True,
    "won": lambda last: last.score > 0,
    "lost": lambda last: last.score < 0,
    "tied": lambda last: last.score == 0,
}
_REACTIONS: dict[str, Callable[[Round, int], bool]] = {
    "repeat": lambda last, move: move == last.player,
    "switch": lambda last, move: move != last.player,
    "beat own": lambda last, move: outcome(move, last.player) > 0,
    "lose to own": lambda last, move: outcome(move, last.player) < 0,
    "copy": lambda last, move: move == last.computer,
    "beat theirs": lambda last, move: outcome(move, last.computer) > 0,
    "lose to theirs": lambda last, move: outcome(move, last.computer) < 0,
}


class Finding(NamedTuple):
    """A possible habit.

    The situation `when` arose `chances` times, and the player did `what` in `times` of them. `when`
    is "always", a key of _SITUATIONS, or the player's last move. `what` is a key of _REACTIONS, or
    a move. `expected` is the share that random play would give.
    """

    when: str | int
    what: str | int
    times: int
    chances: int
    expected: float

    @property
    def evidence(self) -> float:
        """The log of the likelihood ratio, averaged over the strengths the habit might have."""
        logs = [
            self.times * math.log(1 + strength * (1 - self.expected) / self.expected)
            + (self.chances - self.times) * math.log(1 - strength)
            for strength in _STRENGTHS
        ]
        top = max(logs)
        return top + math.log(sum(math.exp(log - top) for log in logs) / len(logs))

    @property
    def complexity(self) -> int:
        """How hard the habit is to grasp: 0 for a favourite move, and more for each condition."""
        if self.when == "always":
            return 0
        if self.what in ("repeat", "switch"):
            return 1 if self.when == "later" else 3
        return 2 if self.when == "later" else 4


def _applies(when: str | int, last: Round | None) -> bool:
    if when == "always" or last is None:
        return when == "always"
    return _SITUATIONS[when](last) if isinstance(when, str) else last.player == when


def _fits(what: str | int, last: Round | None, move: int) -> bool:
    if isinstance(what, int):
        return move == what
    return last is not None and _REACTIONS[what](last, move)


class Habits:
    """Counts the player's moves after each kind of round, and looks for a habit in the counts."""

    def __init__(self, moves: int, sittings: Iterable[Sequence[Round]] = ()) -> None:
        self._moves = range(moves)
        self._followed: Counter[tuple[Round | None, int]] = Counter()
        for rounds in sittings:
            for last, round_ in zip([None, *rounds], rounds, strict=False):
                self.count(last, round_)

    def count(self, last: Round | None, round_: Round) -> None:
        """Count a round. `last` is the round before it in the same sitting, if there is one."""
        self._followed[last, round_.player] += 1

    def strongest(self) -> Finding | None:
        """Return the simplest of the habits that fit best, or None if the evidence is too weak."""
        examined: list[tuple[str | int, str | int]] = [
            *(("always", move) for move in self._moves),
            *((when, what) for when in _SITUATIONS for what in _REACTIONS),
            *((last, move) for last in self._moves for move in self._moves),
        ]
        findings = [self._measure(*habit) for habit in examined]
        most = max(found.evidence for found in findings)
        if most < math.log(len(examined) / FALSE_ALARMS):
            return None
        close = [found for found in findings if found.evidence >= _ABOUT_AS_WELL * most]
        return min(close, key=lambda found: (found.complexity, -found.evidence))

    def _measure(self, when: str | int, what: str | int) -> Finding:
        times = chances = 0
        for (last, move), count in self._followed.items():
            if _applies(when, last):
                chances += count
                if _fits(what, last, move):
                    times += count
        # Count the moves that fit the habit. That number is the same whatever the last round was,
        # so any round will do here.
        fitting = sum(_fits(what, Round(0, 0), move) for move in self._moves)
        return Finding(when, what, times, chances, fitting / len(self._moves))


def strongest_saved(store: Store, player: str) -> Finding | None:
    """Return the strongest habit in a player's latest saved rounds, with three moves or five."""
    findings = [
        Habits(rules.moves, recent_turns(store, player, rules, SAVED_ROUNDS)).strongest()
        for rules in (RpsRules(), RpsRules(lizard_spock=True))
    ]
    return max(filter(None, findings), key=lambda found: found.evidence, default=None)
