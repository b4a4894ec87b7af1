"""The `Game` class of the duel, with the loop of plain play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tossup.core import answers
from tossup.core.played import Played
from tossup.core.wording import ASK_TO_PLAY_AGAIN
from tossup.display.asking import ask
from tossup.display.pacing import reveal
from tossup.display.streams import say
from tossup.engine.game import Game, Telling
from tossup.engine.sitting import Sitting
from tossup.games.duel import words
from tossup.games.duel.odds import DuelTheory
from tossup.games.duel.rules import Duel, DuelRules

if TYPE_CHECKING:
    from tossup.engine.board import Board


@dataclass(frozen=True)
class DuelGame(Game[Duel]):
    rules: DuelRules

    has_own_ending = True

    def explain(self, names: Sequence[str]) -> list[str]:
        scoring = ["", "Your score is duels won minus duels lost."] if len(names) == 1 else []
        return words.rules_text(self.rules, names, by_name=True) + scoring

    def tell(self, played: Played[Duel], names: Sequence[str]) -> Telling:
        return words.tell(played.turn, names)

    def play_plain(self, sitting: Sitting[Duel], fast: bool, from_menu: bool) -> None:
        say(*words.rules_text(self.rules, sitting.names))
        while True:
            steps, result, _ = self.take_turn(sitting, sitting.roll)
            try:
                reveal(steps, fast)
            finally:
                say(*result)
            if sitting.is_over or not (from_menu and ask(ASK_TO_PLAY_AGAIN, answers.play_on)):
                return

    def board(self) -> Board[Duel]:
        from tossup.games.duel.board import DuelBoard  # Loads Textual.

        return DuelBoard(self.rules)

    def theory(self) -> DuelTheory:
        return DuelTheory(self.rules)
