"""The computer's side of rock, paper, scissors when a bot chooses its moves."""

from pathlib import Path

from tossup.core.errors import GameError
from tossup.core.house import SECONDS_FOR_A_MOVE
from tossup.core.played import Played
from tossup.display.signals import stopping_gently, waiting_notice
from tossup.display.streams import warn
from tossup.engine.sitting import Sitting
from tossup.games.rps.computer import Computer
from tossup.games.rps.rules import Round, RpsRules
from tossup.opponents.blame import forfeit_line
from tossup.opponents.bots import Side
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.ending import Ending
from tossup.opponents.files.file_side import FileSide
from tossup.opponents.files.mistakes import warning_for
from tossup.opponents.files.prints import Prints
from tossup.opponents.files.process import BotProcess


class BotComputer(Computer):
    """Plays the moves of a bot. If the bot fails, `prepare` raises a GameError that says how."""

    def __init__(self, sitting: Sitting[Round], rules: RpsRules, name: str, bot: Side) -> None:
        super().__init__(sitting, rules)
        self._name, self._bot = name, bot

    def prepare(self) -> int:
        if self._hidden_move is None:
            self._hidden_move = self._bot.move()
        if cause := self._bot.cause:
            raise GameError(forfeit_line(self._name, self.sitting.tally.turns + 1, cause))
        return self._hidden_move

    def throw(self, move: int) -> Played[Round]:
        played = super().throw(move)
        self._bot.observe(played.turn.computer, move)
        return played

    def strongest_habit(self) -> None:
        """Return no habit: a player who has found the bot's rule follows a pattern on purpose."""

    def leave(self) -> None:
        """Do nothing when the player leaves. Only the random opponent has a dice roll to undo."""


class FileComputer(BotComputer):
    """Plays the bot of `--opponent FILE.py`, in a process of its own and with no time limit."""

    ending: Ending

    def __init__(self, sitting: Sitting[Round], rules: RpsRules) -> None:
        self._file = BotFile(Path(rules.bot_file))
        self._seed = sitting.visit.chance.draw(range(2**32))
        self._warn = sitting.visit.store.warn
        # A move has no time limit here, but an ending has a tournament's usual one.
        self.ending = Ending(
            SECONDS_FOR_A_MOVE,
            warn=lambda _, warning: self._warn(warning),
            announce_wait=lambda name: warn(waiting_notice(name)),
        )
        process = BotProcess(rules.moves, self._seed)
        self._side = FileSide(self._file, process, Prints(), self.ending)
        self._has_begun = False
        super().__init__(sitting, rules, self._file.name, self._side)

    def prepare(self) -> int:
        with stopping_gently(self.ending.ask, self.ending.kill_all):
            if not self._has_begun:
                self._has_begun = True
                if warning := warning_for(self._file):
                    self._warn(warning)
                self._side.begin(self._seed)
            return super().prepare()

    def announce_long_moves(self) -> None:
        self._side.announce_long_move = warn

    def stop(self) -> None:
        with stopping_gently(self.ending.ask, self.ending.kill_all):
            self.ending.ask()
            self.ending.close()
