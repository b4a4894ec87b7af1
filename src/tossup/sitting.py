"""Play as both front ends drive it: each turn is played, saved and counted here, then shown."""

import time
from typing import Any

from tossup.analysis.habits import Habits
from tossup.games import Rules
from tossup.games.duel import COIN, Duel, DuelRules
from tossup.games.played import AnyTurn, Played, follow
from tossup.games.rps import Round, RpsRules
from tossup.games.streaks import StreakRules, StreakTurn
from tossup.games.tally import Tally
from tossup.opponents.base import Opponent
from tossup.opponents.uniform import Rolled
from tossup.store import reading, writing
from tossup.visit import Visit
from tossup.wording import habits, rps, turns

WARM_UP_ROUNDS = 200


class Sitting:
    """One player at one game, from entering it to leaving it."""

    def __init__(self, visit: Visit, rules: Rules) -> None:
        self.player = visit.player
        self.rules = rules
        self._last: Played[Any] | None = None
        self._visit = visit
        self._started = time.time()
        self._id: int | None = None
        visit.sittings.append(self)

    @property
    def tally(self) -> Tally:
        """What the turns so far add up to."""
        return self._last.tally if self._last else Tally()

    def closing_lines(self) -> list[str]:
        """Write the lines that this game ends on, if it has any of its own."""
        return []

    def _record(self, turn: AnyTurn) -> Played[AnyTurn]:
        played = follow(self.rules, self._last, turn)
        opening = writing.Opening(self.player, self.rules, self._visit.practice, self._started)
        self._id = self._visit.keeper.write(
            writing.save_turn, self._id, opening, turn, played.tally
        )
        self._last = played
        return played


class StreakSitting(Sitting):
    """A sitting at doubles, triples or evens."""

    rules: StreakRules

    def play(self) -> Played[StreakTurn]:
        """Play and save one turn."""
        return self._record(self.rules.play(self._visit.chance.rolls(self.rules.die)))


class DuelSitting(Sitting):
    """A sitting at the duel."""

    rules: DuelRules

    def play(self) -> Played[Duel]:
        """Play and save one duel."""
        chance = self._visit.chance
        return self._record(self.rules.play(chance.rolls(self.rules.die), chance.draws(COIN)))

    def closing_lines(self) -> list[str]:
        """Give the last duel's result."""
        return turns.tell(self.rules.game, self._last).result if self._last else []


class RpsSitting(Sitting):
    """A sitting at rock, paper, scissors. `prepare` comes before the player is asked."""

    rules: RpsRules

    def __init__(self, visit: Visit, rules: RpsRules) -> None:
        super().__init__(visit, rules)
        self._habits = Habits(rules.moves)
        self._opponent = (
            self._learner() if rules.opponent == "learner" else Rolled(visit.chance, rules.moves)
        )
        self._hidden_move: int | None = None

    def prepare(self) -> int:
        """Fix the computer's next move, once."""
        if self._hidden_move is None:
            self._hidden_move = self._opponent.move()
        return self._hidden_move

    def play(self, move: int) -> Played[Round]:
        """Play the player's move against the prepared one, and save the round."""
        round_ = self.rules.play(move, self.prepare())
        self._opponent.observe(round_.computer, round_.player)
        self._habits.count(self._last.turn if self._last else None, round_)
        self._hidden_move = None
        return self._record(round_)

    def habit(self) -> str | None:
        """Tell the player's strongest habit in this sitting, if there is one."""
        finding = self._habits.strongest()
        return habits.habit(finding) if finding else None

    def closing_lines(self) -> list[str]:
        """Give any habit, then the final results."""
        habit, tally = self.habit(), self.tally
        return [
            *([habit] if habit else []),
            *rps.final_results(tally.wins, tally.losses, tally.ties),
        ]

    def leave(self) -> None:
        """Return a move that was rolled but never played, so that later games are unaffected."""
        if self._hidden_move is not None and isinstance(self._opponent, Rolled):
            self._visit.chance.take_back()
        self._hidden_move = None

    def _learner(self) -> Opponent:
        from tossup.opponents.learner import Learner

        visit, moves = self._visit, self.rules.moves
        learner = Learner(visit.chance.draw(range(2**32)), moves)
        if not visit.practice:
            saved = visit.keeper.read(reading.recent_rounds, self.player, moves, WARM_UP_ROUNDS)
            for rounds in saved or []:
                for round_ in rounds:
                    learner.observe(round_.computer, round_.player)
        return learner
