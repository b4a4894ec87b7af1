"""The computer's side of a sitting: it chooses before the player does, and watches the rounds."""

import math
from typing import NamedTuple

from tossup.core.played import Played
from tossup.engine.sitting import Sitting
from tossup.games.rps.habits import Habits
from tossup.games.rps.rules import Round, RpsRules
from tossup.store import sittings

WARM_UP_ROUNDS = 200


class Guess(NamedTuple):
    """What the learner expected and played in the last round, and how its guesses have gone."""

    forecast: tuple[float, ...]
    move: int
    played_safe: bool
    right: int
    made: int


def likeliest(forecast: tuple[float, ...]) -> int | None:
    """Give the move that a forecast points to, or None if all are equally likely."""
    return None if math.isclose(max(forecast), min(forecast)) else forecast.index(max(forecast))


class Computer:
    """Rolls for its moves, so that a visit's seed or scripted rolls decide them."""

    def __init__(self, sitting: Sitting[Round], rules: RpsRules) -> None:
        self.sitting = sitting
        self.habits = Habits(rules.moves)
        self.guess: Guess | None = None
        self._hidden_move: int | None = None

    def prepare(self) -> int:
        """Fix the next move, once. This comes before the player is asked."""
        if self._hidden_move is None:
            self._hidden_move = self.sitting.visit.chance.roll(self.sitting.rules.die)
        return self._hidden_move

    def throw(self, move: int) -> Played[Round]:
        """Play the player's move against the prepared one, and save the round."""
        last = self.sitting.last
        played = self.sitting.record(self.sitting.rules.play((move, self.prepare())))
        self.habits.count(last.turn if last else None, played.turn)
        self._hidden_move = None
        return played

    def leave(self) -> None:
        """Return a move that was rolled but never played, so that later games are unaffected."""
        if self._hidden_move is not None:
            self.sitting.visit.chance.take_back()
        self._hidden_move = None


class LearningComputer(Computer):
    """Has the learner choose, after warming it up on the player's saved rounds."""

    def __init__(self, sitting: Sitting[Round], rules: RpsRules) -> None:
        from tossup.opponents.learner import Learner, plays_safe  # Loads NumPy.

        super().__init__(sitting, rules)
        visit = sitting.visit
        self._learner = learner = Learner(visit.chance.draw(range(2**32)), rules.moves)
        self._plays_safe = plays_safe
        if not visit.practice:
            saved = visit.store.look(sittings.recent_turns, sitting.player, rules, WARM_UP_ROUNDS)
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


def computer_for(sitting: Sitting[Round], rules: RpsRules) -> Computer:
    return LearningComputer(sitting, rules) if rules.skilled_opponent else Computer(sitting, rules)
