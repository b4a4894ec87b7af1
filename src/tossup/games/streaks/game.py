"""The `Game` class of doubles, triples and evens, with the loop of plain play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tossup.core import answers
from tossup.core.played import Played, Tally
from tossup.display.asking import ask
from tossup.display.pacing import reveal
from tossup.display.streams import say
from tossup.engine.game import Game, Telling
from tossup.engine.sitting import Sitting
from tossup.games.streaks import words
from tossup.games.streaks.odds import StreakTheory
from tossup.games.streaks.rules import StreakRules, StreakTurn

if TYPE_CHECKING:
    from tossup.engine.board import Board


@dataclass(frozen=True)
class StreakGame(Game[StreakTurn]):
    rules: StreakRules

    def explain(self, names: Sequence[str]) -> list[str]:
        return [*words.rules_text(self.rules), "", words.odds_line(self.rules)]

    def tell(self, played: Played[StreakTurn], names: Sequence[str]) -> Telling:
        return words.tell(self.rules, played, names)

    def play_plain(self, sitting: Sitting[StreakTurn], fast: bool, from_menu: bool) -> None:
        rules, names = self.rules, sitting.names
        say(f"{self.title}:", *words.rules_text(rules))
        say(words.odds_line(rules), *rules.explain_the_end(names))
        while not sitting.is_over:
            seat = rules.next_seat(sitting.last)
            self.say_progress(sitting)
            if not ask(words.ask_to_roll(seat, names, not sitting.last), answers.play_on):
                self.say_left_early(sitting, from_menu)
                return
            steps, result, _ = self.take_turn(sitting, sitting.roll)
            say(words.rolling(seat, names))
            reveal(steps, fast)
            say(*result)

    def board(self) -> Board[StreakTurn]:
        from tossup.games.streaks.board import StreakBoard  # Loads Textual.

        return StreakBoard(self.rules)

    def theory(self) -> StreakTheory:
        return StreakTheory(self.rules)

    def chance_of_less(self, tally: Tally) -> float | None:
        # Only for the standard die. With many sides, computing this would delay the verdict.
        return super().chance_of_less(tally) if self.rules.die == self.rules.standard.die else None
