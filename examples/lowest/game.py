"""The `Game` class of the lowest die, with the loop of plain play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tossup.core import answers
from tossup.core.played import Played
from tossup.display.asking import ask
from tossup.display.streams import say
from tossup.engine.game import Game, Telling
from tossup.engine.sitting import Sitting

from . import words
from .rules import LowestRules, Throw

if TYPE_CHECKING:
    from tossup.engine.board import Board


@dataclass(frozen=True)
class LowestGame(Game[Throw]):
    rules: LowestRules

    def explain(self, names: Sequence[str]) -> list[str]:
        return [f"Roll {self.rules.dice} dice, and score the lowest."]

    def tell(self, played: Played[Throw], names: Sequence[str]) -> Telling:
        return words.tell(played.turn)

    def play_plain(self, sitting: Sitting[Throw], fast: bool, from_menu: bool) -> None:
        say(*self.explain(sitting.names), *self.rules.explain_the_end(sitting.names))
        while not sitting.is_over and ask("Throw (Y/N)?", answers.play_on):
            steps, result, _ = self.take_turn(sitting, sitting.roll)
            say(*steps, *result)

    def board(self) -> Board[Throw]:
        # The board loads Textual, which is slow. Importing it here keeps plain play quick to start.
        from .board import LowestBoard

        return LowestBoard()
