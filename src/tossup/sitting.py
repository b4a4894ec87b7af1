"""Play as both front ends drive it: each turn is played, saved and counted here, then shown."""

import time

from tossup.analysis.habits import Habits
from tossup.chance import Chance, Script
from tossup.games import Rules, Turn
from tossup.games.duel import COIN, Duel, DuelRules
from tossup.games.played import AnyTurn, Played, follow
from tossup.games.rps import Round, RpsRules
from tossup.games.streaks import StreakRules, StreakTurn
from tossup.games.tally import Tally
from tossup.opponents.base import Opponent
from tossup.opponents.uniform import Rolled
from tossup.store import reading, writing
from tossup.store.keeper import Keeper
from tossup.wording import common

WARM_UP_ROUNDS = 500


class Visit:
    """One run of the program: who is playing, and the sittings so far."""

    def __init__(self, chance: Chance, keeper: Keeper, practice: bool = False) -> None:
        self.chance = chance
        self.keeper = keeper
        self.practice = practice
        self.player = "Player"
        self.sittings: list[Sitting] = []

    @property
    def scripted(self) -> bool:
        """Whether the rolls were given in advance."""
        return isinstance(self.chance, Script)

    def begin(self, name: str | None) -> None:
        """Start as the named player, else the last one, else "Player"."""
        if name:
            self.change_player(name)
        else:
            self.player = self.last_player() or self.player

    def last_player(self) -> str | None:
        """Give the name that was used last, if scores are being kept."""
        return self.keeper.read(reading.last_player)

    def change_player(self, name: str) -> None:
        """Play under this name from now on, spelled as it was first typed."""
        self.player = self.keeper.write(writing.use_player, name) or name

    def closing_scores(self) -> list[str]:
        """Write the score of each game played."""
        played = [sitting for sitting in self.sittings if sitting.tally.turns]
        return common.closing_scores(
            [common.sitting_score(each.player, each.rules, each.tally) for each in played]
        )


class Sitting:
    """One player at one game, from entering it to leaving it."""

    def __init__(self, visit: Visit, rules: Rules) -> None:
        self.player = visit.player
        self.rules = rules
        self._last: Played[Turn] | None = None
        self._visit = visit
        self._started = time.time()
        self._id: int | None = None
        visit.sittings.append(self)

    @property
    def tally(self) -> Tally:
        """What the turns so far add up to."""
        return self._last.tally if self._last else Tally()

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


class RpsSitting(Sitting):
    """A sitting at rock, paper, scissors. `prepare` comes before the player is asked."""

    rules: RpsRules

    def __init__(self, visit: Visit, rules: RpsRules) -> None:
        super().__init__(visit, rules)
        self.habits = Habits(rules.moves)
        self._opponent = (
            self._learner() if rules.opponent == "learner" else Rolled(visit.chance, rules.moves)
        )
        self._hidden_move: int | None = None
        self._last_round: Round | None = None

    def prepare(self) -> int:
        """Fix the computer's next move, once."""
        if self._hidden_move is None:
            self._hidden_move = self._opponent.move()
        return self._hidden_move

    def play(self, move: int) -> Played[Round]:
        """Play the player's move against the prepared one, and save the round."""
        round_ = self.rules.play(move, self.prepare())
        self._opponent.observe(round_.computer, round_.player)
        self.habits.count(self._last_round, round_)
        self._hidden_move, self._last_round = None, round_
        return self._record(round_)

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
