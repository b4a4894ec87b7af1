"""What the player is told about each rung. The bots themselves are in opponents/ladder.py."""

from typing import NamedTuple


class Rung(NamedTuple):
    hint: str  # Shown if the player fails the rung. It must not give the rule away.
    rule: str  # Shown if the player passes the rung.


RUNG_WORDS = (
    Rung(
        hint="Forget your own moves, and look at the computer's alone.",
        rule="It always plays paper.",
    ),
    Rung(
        hint="It takes no notice of you. Say its moves aloud, and listen for a rhythm.",
        rule="It plays rock, rock, paper, scissors, over and over.",
    ),
    Rung(
        hint="It is watching you. Compare each of its moves with your move one round earlier.",
        rule="It plays whatever beats your last move.",
    ),
    Rung(
        hint="It remembers the whole game. Keep count of how often you have played each move.",
        rule="It plays whatever beats the move that you have played most often. "
        "Among equals, it counts rock first and then paper.",
    ),
    Rung(
        hint="It cares who won. Compare what it does after it wins with what it does otherwise.",
        rule="If it won, it repeats its move. If not, it plays what beats its own last move.",
    ),
    Rung(
        hint="Both moves of the last round matter. Note each pair, and what came next.",
        rule="It plays the move that nobody played last round, and repeats its move after a tie.",
    ),
    Rung(
        hint="Only your own last two moves matter. Try two alike, and then two that differ.",
        rule="If your last two moves were the same, it plays to beat that move. "
        "If not, it plays to beat the move that those two left out.",
    ),
)
