"""The computer's side of rock, paper, scissors. It always chooses before the player does."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from tossup.core.played import Played
from tossup.engine.sitting import Sitting
from tossup.games.rps.habits import Finding, Habits
from tossup.games.rps.rules import Round, RpsRules
from tossup.store import sittings

if TYPE_CHECKING:
    from tossup.opponents.files.ending import Ending

WARM_UP_ROUNDS = 200


class Guess(NamedTuple):
    """The learner's forecast and move in the last round.

    `made` counts its guesses in this sitting, and `right` counts the correct ones.
    """

    forecast: tuple[float, ...]
    move: int
    played_safe: bool
    right: int
    made: int


def likeliest(forecast: tuple[float, ...]) -> int | None:
    """Return the move that a forecast points to, or None if all are equally likely."""
    return None if math.isclose(max(forecast), min(forecast)) else forecast.index(max(forecast))


class Computer:
    """The random opponent. Its moves are rolls of a die, so --seed and --rolls set them."""

    ending: Ending | None = None  # Only a bot file has a process that needs ending.

    def __init__(self, sitting: Sitting[Round], rules: RpsRules) -> None:
        self.sitting = sitting
        self._habits = Habits(rules.moves)
        self.rounds: list[Round] = []
        self.guess: Guess | None = None
        self._hidden_move: int | None = None

    def prepare(self) -> int:
        """Choose the next move and return it. Later calls in that round return the same move."""
        if self._hidden_move is None:
            self._hidden_move = self.sitting.visit.chance.roll(self.sitting.rules.die)
        return self._hidden_move

    def throw(self, move: int) -> Played[Round]:
        """Play the player's move against the prepared one, and save the round."""
        played = self.sitting.record(self.sitting.rules.play((move, self.prepare())))
        self._habits.count(self.rounds[-1] if self.rounds else None, played.turn)
        self.rounds.append(played.turn)
        self._hidden_move = None
        return played

    def strongest_habit(self) -> Finding | None:
        """Return the player's strongest habit in this sitting, if they have shown one."""
        return self._habits.strongest()

    def leave(self) -> None:
        """Take back a move that was chosen but not played, so that later games are unaffected."""
        if self._hidden_move is not None:
            self.sitting.visit.chance.take_back()
        self._hidden_move = None

    def announce_long_moves(self) -> None:
        """Before plain play, arrange to tell the player whenever a move is slow to come."""

    def stop(self) -> None:
        """After plain play, end any process that chose the moves."""


class LearningComputer(Computer):
    """The learner as an opponent. Except in practice, it first trains on recent saved rounds."""

    def __init__(self, sitting: Sitting[Round], rules: RpsRules) -> None:
        from tossup.opponents.learner import Learner, plays_safe  # Loads NumPy.

        super().__init__(sitting, rules)
        visit = sitting.visit
        self._learner = learner = Learner(visit.chance.draw(range(2**32)), rules.moves)
        self._plays_safe = plays_safe
        if not visit.practice:
            saved = visit.store.query_or_warn(
                sittings.recent_turns, sitting.player, rules, WARM_UP_ROUNDS
            )
            for rounds in saved or []:
                for round_ in rounds:
                    learner.observe(round_.computer, round_.player)

    def prepare(self) -> int:
        return self._learner.move()

    def throw(self, move: int) -> Played[Round]:
        played, forecast = super().throw(move), self._learner.forecast()
        right, made = (self.guess.right, self.guess.made) if self.guess else (0, 0)
        if (expected := likeliest(forecast)) is not None:
            right, made = right + (expected == move), made + 1
        mine = played.turn.computer
        self.guess = Guess(forecast, mine, self._plays_safe(self._learner), right, made)
        self._learner.observe(mine, move)
        return played
