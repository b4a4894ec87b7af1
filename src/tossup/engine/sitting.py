"""Play as both front ends drive it: each turn is played, saved and counted here, then shown."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from tossup.core.played import COIN, Played, T, Tally, Turn
from tossup.core.rules import Rules
from tossup.core.wording import TIE
from tossup.engine.visit import Visit
from tossup.store import sittings


class Sitting(ABC, Generic[T]):
    """One game, from entering it to leaving it. verdict.py has the kinds for one and for two."""

    def __init__(self, visit: Visit, rules: Rules[T], names: Sequence[str]) -> None:
        self.visit = visit
        self.rules = rules
        self.names = names  # By seat.
        self.player, self.rival = visit.player, visit.rival
        self.last: Played[T] | None = None
        self._id: int | None = None
        seat = names.index(self.player) + 1 if self.rival else 0
        self._opening = sittings.Opening(
            self.player, rules, visit.practice, time.time(), os.urandom(8), self.rival, seat
        )

    @property
    def tally(self) -> Tally:
        return self.last.tallies[self.names.index(self.player)] if self.last else Tally()

    @property
    def is_over(self) -> bool:
        """Whether the finish line is reached, or a game of two is decided."""
        return self.rules.is_over(self.last)

    @property
    def is_saved(self) -> bool:
        """Whether the file has every turn so far."""
        return self._id is not None

    @property
    def first_in_a_rematch(self) -> str:
        return self.names[1 - self.rules.opening_seat]

    def roll(self) -> Played[T]:
        """Play and save a turn that asks nothing of the player."""
        chance = self.visit.chance
        return self.record(self.rules.play(chance.rolls(self.rules.die), chance.draws(COIN)))

    def record(self, turn: T) -> Played[T]:
        """Save and count a finished turn."""
        played, store = self.rules.follow(self.last, turn, len(self.names)), self.visit.store
        if self._id or not self.last:
            self._id = store.write(sittings.save_turn, self._id, self._opening, played)
            if store.is_saving and not self._id:
                store.warn(
                    f"this game was deleted from {store.database.path}, or the file was "
                    "replaced. The rest of it is not being saved; later games will be."
                )
        self.last = played
        self.visit.results[self._opening.token] = summary(self.rules, played, self.names)
        return played

    def look_up_scores_to_beat(self) -> None:
        """Fetch what `progress` and `new_best` compare with. Call it before the first turn."""

    def new_best(self, score: int) -> str:
        """Say so, if this score would beat an earlier personal best."""
        return ""

    @abstractmethod
    def progress(self, last: Played[T] | None, names: Sequence[str]) -> str:
        """Say how far off any finish line is after `last`, the latest turn that is on show."""

    @abstractmethod
    def headline(self) -> str:
        """Say how the sitting came out."""

    @abstractmethod
    def details(self) -> list[str]:
        """Set the sitting against earlier ones. This reads the score file."""


def points(rules: Rules[Turn], last: Played[Turn] | None) -> list[int]:
    """Give two players' totals or, in a game of wins and losses, their wins."""
    return [rules.scoring.figure(tally) for tally in last.tallies] if last else [0, 0]


def standing(rules: Rules[Turn], last: Played[Turn] | None, names: Sequence[str]) -> str:
    """Write how two players stand, as in "Ada 12, Bo 3"."""
    scores = zip(names, points(rules, last), strict=True)
    return ", ".join(f"{name} {score}" for name, score in scores)


def winner(last: Played[Turn], names: Sequence[str]) -> str:
    return f"Winner: {names[0] if last.lead > 0 else names[1]}" if last.lead else TIE


def summary(rules: Rules[Turn], last: Played[Turn], names: Sequence[str]) -> str:
    """Sum up a sitting, live or replayed, in one line."""
    if len(names) == 1:
        return f"{names[0]}, {rules.label}: {rules.scoring.summary(last.tally)}"
    if rules.is_one_turn:
        first, second = names if last.lead >= 0 else reversed(names)
        return f"{rules.label}: {first} {'beat' if last.lead else 'tied with'} {second}"
    unfinished = "" if rules.is_over(last) else " (unfinished)"
    return f"{rules.label}: {standing(rules, last, names)}{unfinished}"
