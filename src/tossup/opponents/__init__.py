"""Bots that play rock, paper, scissors, and contests between them.

A `Bot` can be one function, `move(mine, theirs)`: see `match`. `LADDER` holds seven of them.
"""

__all__ = ["LADDER", "Bot", "Learner", "Uniform", "match", "tournament"]

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from tossup.opponents.bots import Bot
    from tossup.opponents.contest import match, tournament
    from tossup.opponents.ladder import LADDER
    from tossup.opponents.learner import Learner
    from tossup.opponents.uniform import Uniform
else:

    def __getattr__(name: str) -> object:
        # Import each public name on first use. A bot's process needs none of them, and only the
        # learner needs NumPy.
        match name:
            case "Bot":
                from tossup.opponents import bots as module
            case "match" | "tournament":
                from tossup.opponents import contest as module
            case "LADDER":
                from tossup.opponents import ladder as module
            case "Learner":
                from tossup.opponents import learner as module
            case "Uniform":
                from tossup.opponents import uniform as module
            case _:
                raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(module, name)

    def __dir__() -> list[str]:
        return __all__
