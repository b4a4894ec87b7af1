"""Bots that play rock, paper, scissors, and contests between them.

A `Bot` can be one function, `move(mine, theirs)`: see `match`. `LADDER` holds seven of them.
"""

from typing import TYPE_CHECKING

from tossup.opponents.bots import Bot
from tossup.opponents.contest import match, tournament
from tossup.opponents.ladder import LADDER
from tossup.opponents.uniform import Uniform

__all__ = ["LADDER", "Bot", "Learner", "Uniform", "match", "tournament"]


if TYPE_CHECKING:
    from tossup.opponents.learner import Learner
else:

    def __getattr__(name: str) -> type:
        # The learner needs NumPy, which a game against the uniform opponent should not wait for.
        if name != "Learner":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tossup.opponents.learner import Learner

        return Learner

    def __dir__() -> list[str]:
        return __all__
