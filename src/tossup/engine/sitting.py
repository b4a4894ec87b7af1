"""A sitting plays, saves and counts each turn. Both front ends use it, and then show the turn."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from tossup.core.played import COIN, Played, T, Tally, Turn
from tossup.core.rules import Rules
from tossup.core.wording import TIE, counted
from tossup.engine.visit import Visit
from tossup.store import sittings

STOPPED = "Stopped before the end."


class Offer(NamedTuple):
    """A game to play next."""

    label: str  # As in "Go on to rung 2".
    rules: Rules[Turn]
    command: str  # The arguments of `tossup` that start it, as in "ladder 2".


class Sitting(ABC, Generic[T]):
    """One game, from entering it to leaving it: a `Solo`, a `Pair`, or the ladder's `Try`."""

    def __init__(self, visit: Visit, rules: Rules[T], names: Sequence[str]) -> None:
        self.visit = visit
        self.rules = rules
        self.names = names  # In order of play.
        self.player, self.rival = visit.player, visit.rival
        self.last: Played[T] | None = None
        self.saved_id: int | None = None  # Set while every turn so far is in the score file.
        order = sittings.ALONE
        if self.rival:
            order = sittings.FIRST if names[0] == self.player else sittings.SECOND
        self._opening = sittings.Opening(
            self.player, rules, visit.practice, time.time(), os.urandom(8), self.rival, order
        )

    @property
    def tally(self) -> Tally:
        """The tally of the visit's own player, whether they went first or second."""
        return self.last.tallies[self.names.index(self.player)] if self.last else Tally()

    @property
    def is_over(self) -> bool:
        """Whether the finish line is reached, or a game of two is decided."""
        return self.rules.is_over(self.last)

    @property
    def is_unfinished(self) -> bool:
        """Whether the sitting has begun, and has an end that it has not reached."""
        return self.last is not None and self.rules.is_unfinished(self.last)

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
        # Once a turn could not be saved, the later turns of this sitting are not saved either.
        if self.rules.allows_saving and (self.saved_id or not self.last):
            self.saved_id = store.write_or_stop_saving(
                sittings.save_turn, self.saved_id, self._opening, played
            )
            if store.is_saving and not self.saved_id:
                store.warn(
                    f"this game was deleted from {store.shown_path}, or the file was "
                    "replaced. The rest of it is not being saved; later games will be."
                )
        self.last = played
        self.visit.results[self._opening.token] = summary(self.rules, played, self.names)
        return played

    def look_up_scores_to_beat(self) -> None:
        """Called before the first turn. `Solo` reads the player's best and the leader's score."""

    def new_best(self, score: int) -> str:
        """Return a sentence if this score would be a new personal best, or else ""."""
        return ""

    def offer(self) -> Offer | None:
        """Return the game to offer next, if this one leads on to another."""
        return None

    def success(self) -> int:
        """Return a number above zero for a good result, below zero for a bad one, or else 0."""
        return self.tally.score

    @abstractmethod
    def progress(self, last: Played[T] | None, names: Sequence[str]) -> str:
        """Return a line with the turns left and the score, or "" if there is no finish line.

        `last` is the latest turn that the player has seen, or None. Use `names`, not `self.names`:
        the caller may have shortened them to fit the screen.
        """

    @abstractmethod
    def headline(self) -> str:
        """Return one sentence that says how the sitting ended, such as "Winner: Ada"."""

    @abstractmethod
    def details(self) -> list[str]:
        """Return the lines that follow the headline, such as a rank. This reads the score file."""


def turns_left(finish_line: int, last: Played[Turn] | None) -> str:
    return f"{counted(finish_line - (last.tallies[-1].turns if last else 0), 'turn')} left."


def points(rules: Rules[Turn], last: Played[Turn] | None) -> list[int]:
    """Return the two players' scores: their totals, or in a game of wins and losses their wins."""
    return [rules.scoring.figure(tally) for tally in last.tallies] if last else [0, 0]


def standing(rules: Rules[Turn], last: Played[Turn] | None, names: Sequence[str]) -> str:
    """Return the names and scores of two players, as in "Ada 12, Bo 3"."""
    scores = zip(names, points(rules, last), strict=True)
    return ", ".join(f"{name} {score}" for name, score in scores)


def winner(last: Played[Turn], names: Sequence[str]) -> str:
    return f"Winner: {names[0] if last.lead > 0 else names[1]}" if last.lead else TIE


def summary(rules: Rules[Turn], last: Played[Turn], names: Sequence[str]) -> str:
    """Return one line that sums up a sitting whose last turn is `last`."""
    unfinished = " (unfinished)" if rules.is_unfinished(last) else ""
    if len(names) == 1:
        return f"{names[0]}, {rules.label}: {rules.summary(last.tally)}{unfinished}"
    if rules.is_one_turn:
        first, second = names if last.lead >= 0 else reversed(names)
        return f"{rules.label}: {first} {'beat' if last.lead else 'tied with'} {second}"
    return f"{rules.label}: {standing(rules, last, names)}{unfinished}"
