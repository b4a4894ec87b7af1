"""The `Game` class of rock, paper, scissors, with the loop of plain play."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tossup.core import answers
from tossup.core.played import Played
from tossup.display.asking import ask
from tossup.display.keyboard import unechoed
from tossup.display.streams import say
from tossup.engine.game import Career, Game, Telling
from tossup.engine.sitting import Sitting
from tossup.games.rps import forecasts, habits, words
from tossup.games.rps.computer import Computer, LearningComputer
from tossup.games.rps.odds import RpsTheory
from tossup.games.rps.rules import Round, RpsRules
from tossup.store.store import Store

if TYPE_CHECKING:
    from tossup.engine.controls import Controls, TakeTurn
    from tossup.games.rps.board import RpsBoard


class LeavingError(Exception):
    """The player typed q in place of a move."""


@dataclass(frozen=True)
class RpsGame(Game[Round]):
    rules: RpsRules

    has_own_ending = True

    def explain(self, names: Sequence[str]) -> list[str]:
        return words.explain(self.rules, names)

    def tell(self, played: Played[Round], names: Sequence[str]) -> Telling:
        return words.tell(played, names)

    def tell_on_screen(self, played: Played[Round], names: Sequence[str]) -> Telling:
        return words.tell(played, names, self.rules.name_on_screen)

    def board(self) -> RpsBoard:
        from tossup.games.rps.board import RpsBoard  # Loads Textual.

        return RpsBoard(self.rules)

    def controls(self, sitting: Sitting[Round], take_turn: TakeTurn[Round]) -> Controls[Round]:
        from tossup.games.rps.controls import AgainstTheComputer, ForTwo  # Loads Textual.

        if sitting.rival:
            return ForTwo(self.board(), sitting, take_turn)
        return AgainstTheComputer(self.board(), self.computer(sitting), take_turn)

    def computer(self, sitting: Sitting[Round]) -> Computer:
        """Return the opponent for a solo sitting."""
        if self.rules.bot_file:
            from tossup.games.rps.bot_computer import FileComputer  # Slow to import.

            return FileComputer(sitting, self.rules)
        if self.rules.opponent == "learner":
            return LearningComputer(sitting, self.rules)
        return Computer(sitting, self.rules)

    def theory(self) -> RpsTheory:
        return RpsTheory(self.rules)

    def career(self, store: Store, player: str, in_full: bool) -> Career:
        habit = words.habit(habits.strongest_saved(store, player)) if in_full else ""
        return Career([habit] if habit else [], {"habit": habit or None})

    def play_plain(self, sitting: Sitting[Round], fast: bool, from_menu: bool) -> None:
        if sitting.rival:
            self._play_for_two(sitting, from_menu)
            return
        computer = self.computer(sitting)
        computer.announce_long_moves()
        if self.rules.introduction:
            say(self.rules.introduction)
        if self.rules.has_hidden_rule:
            say(words.HOW_TO_RECAP)
        play_round = partial(self.round_against, computer, words.ask_move(self.rules.moves))
        try:
            self._play_to_a_pause(sitting, play_round)
            while not sitting.is_over and ask(words.ASK_TO_CONTINUE, answers.play_on):
                self._play_to_a_pause(sitting, play_round)
        except LeavingError:
            computer.leave()
            self.say_left_early(sitting, from_menu)
        finally:
            try:
                computer.stop()
            finally:  # Ctrl-C may come while a bot is saving its data.
                habit = words.habit(computer.strongest_habit())
                remarks = filter(None, [forecasts.record(computer.guess), habit])
                say(*remarks, *words.closing(sitting.tally))

    def _play_for_two(self, sitting: Sitting[Round], from_menu: bool) -> None:
        try:
            # Hide typing for the whole game, or a move typed ahead of its question would show.
            with unechoed():
                self._play_to_a_pause(sitting, partial(self._round_for_two, sitting))
        except LeavingError:
            self.say_left_early(sitting, from_menu)

    def _play_to_a_pause(self, sitting: Sitting[Round], play_round: Callable[[], None]) -> None:
        """Print the rules, then play one round, one match, or every round to the finish line."""
        rules = self.rules
        say(*words.welcome(rules.moves), *rules.explain_the_end(sitting.names))
        if rules.match:
            say(words.match_rules(rules.match))
        if rules.match or rules.finish_line:
            # These games do not ask "continue?" after each round, so say how to leave.
            say(words.HOW_TO_LEAVE)
        while True:
            self.say_progress(sitting)
            play_round()
            match = sitting.last.match if sitting.last else None
            if sitting.is_over or (match.score if match else not rules.finish_line):
                return

    def round_against(self, computer: Computer, question: str) -> None:
        """Play one round of plain play. Raises LeavingError if the player types q."""
        computer.prepare()

        def read(text: str) -> int:
            if self.rules.has_hidden_rule and answers.clean(text) == "?":
                raise ValueError(words.recap(computer.rounds))  # `ask` prints it, and asks again.
            return self._read_move(text)

        move = ask(question, read)
        steps, (outcome, *rest), _ = self.take_turn(computer.sitting, lambda: computer.throw(move))
        say(*steps, outcome, *filter(None, forecasts.explain(computer.guess)), *rest)

    def _round_for_two(self, sitting: Sitting[Round]) -> None:
        questions = [words.ask_move(self.rules.moves, name) for name in sitting.names]
        round_ = self.rules.play([ask(each, self._read_move, secret=True) for each in questions])
        steps, result, _ = self.take_turn(sitting, lambda: sitting.record(round_))
        say(*steps, *result)

    def _read_move(self, text: str) -> int:
        if answers.is_quit(text):
            raise LeavingError
        return answers.move(text, self.rules.moves)
