"""Sentences of the lowest die."""

from tossup.engine.game import Telling

from .rules import Throw


def tell(throw: Throw) -> Telling:
    steps = [f"A die shows {roll}" for roll in throw.rolls]
    return Telling(steps, [f"The lowest is {throw.score}."])
