"""The computer's side of rock, paper, scissors when a bot chooses its moves."""

from tossup.core.errors import GameError
from tossup.core.played import Played
from tossup.engine.sitting import Sitting
from tossup.games.rps.computer import Computer
from tossup.games.rps.rules import Round, RpsRules
from tossup.opponents.blame import forfeit_line
from tossup.opponents.bots import Bot
from tossup.opponents.contestant import Contestant
from tossup.opponents.files import away_from_the_player


class BotComputer(Computer):
    """Plays the moves of a bot. If the bot fails, `prepare` raises a GameError that says how."""

    def __init__(self, sitting: Sitting[Round], rules: RpsRules, name: str, bot: Bot) -> None:
        super().__init__(sitting, rules)
        self._name = name
        with away_from_the_player():
            self._contestant = Contestant(f"the bot {name}", bot, rules.moves)

    def prepare(self) -> int:
        if self._hidden_move is None:
            with away_from_the_player():
                self._hidden_move = self._contestant.move()
        if cause := self._contestant.cause:
            raise GameError(forfeit_line(self._name, self.sitting.tally.turns + 1, cause))
        return self._hidden_move

    def throw(self, move: int) -> Played[Round]:
        played = super().throw(move)
        with away_from_the_player():
            self._contestant.observe(played.turn.computer, move)
        return played

    def strongest_habit(self) -> None:
        """Return no habit: a player who has found the bot's rule follows a pattern on purpose."""

    def leave(self) -> None:
        """Do nothing: a bot rolls no dice, so there is no roll to take back."""
