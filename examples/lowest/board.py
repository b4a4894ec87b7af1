"""The lowest die on the full screen."""

from tossup.display.blocks import Block, block
from tossup.engine.board import Board, View

from . import words
from .rules import Throw


class LowestBoard(Board[Throw]):
    def steps(self, turn: Throw) -> int:
        return len(turn.rolls)

    def draw(self, view: View[Throw]) -> Block:
        steps, result, _ = words.tell(view.history[-1].turn)
        return block(steps + result if view.step is None else steps[: view.step])
