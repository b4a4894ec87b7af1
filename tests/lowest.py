"""A sixth game, which docs/architecture.md follows: roll two dice, and score the lower."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from tossup.core import answers
from tossup.core.house import number
from tossup.core.played import Facts
from tossup.core.rules import Rules
from tossup.display import say
from tossup.display.asking import ask
from tossup.display.blocks import block
from tossup.engine.board import Board
from tossup.engine.game import Game, Telling


class Throw(NamedTuple):
    facts: Facts
    score: int


@dataclass(frozen=True)
class LowestRules(Rules[Throw]):
    game = "lowest"
    house = (number("dice", "Dice", "dice in a throw", 1, 5),)
    die = range(1, 7)

    dice: int = 2

    def play(self, rolls, coins=()):
        thrown = tuple(islice(rolls, self.dice))
        if len(thrown) < self.dice:
            raise ValueError("the rolls stop before the throw ends")
        return Throw(Facts(thrown), min(thrown))


def tell(throw):
    steps = [f"A die shows {roll}" for roll in throw.facts.rolls]
    return Telling(steps, [f"The lowest is {throw.score}."])


class LowestBoard(Board[Throw]):
    def steps(self, turn):
        return len(turn.facts.rolls)

    def draw(self, view):
        steps, result, _ = tell(view.history[-1].turn)
        return block(steps + result if view.step is None else steps[: view.step])


class LowestGame(Game[Throw]):
    def explain(self, names):
        return [f"Roll {self.rules.dice} dice, and score the lowest."]

    def tell(self, played, names):
        return tell(played.turn)

    def play_plain(self, sitting, fast, from_menu):
        while not sitting.is_over and ask("Throw?", answers.yes_or_no):
            steps, result, _ = self.take_turn(sitting, sitting.roll)
            say(*steps, *result)

    def board(self):
        return LowestBoard()


def load(title):
    return LowestGame(title, LowestRules())
