"""What the player is told about each rung. The bots themselves are in opponents/ladder.py."""

from typing import NamedTuple


class Rung(NamedTuple):
    hint: str  # Shown after a miss. It must not give the rule away.
    rule: str  # Shown after a pass.


RUNG_WORDS = (
    Rung(
        hint="Forget your own moves, and look at the computer's alone.",
        rule="It always plays scissors.",
    ),
    Rung(
        hint="It takes no notice of you. Say its moves aloud, and listen for a rhythm.",
        rule="It plays rock, scissors, paper, over and over.",
    ),
    Rung(
        hint="It is watching you. Compare each of its moves with your move one round earlier.",
        rule="It plays whatever beats your last move.",
    ),
    Rung(
        hint="It remembers the whole game. Keep count of how often you have played each move.",
        rule="It plays whatever beats the move that you have played most often.",
    ),
    Rung(
        hint="It cares who won. Compare what it does after a win with what it does otherwise.",
        rule="It repeats a move that won, and otherwise steps on: rock, paper, scissors, rock.",
    ),
    Rung(
        hint="Both moves of the last round matter. Look at what is missing from that round.",
        rule="It plays the move that nobody played last round, and repeats its move after a tie.",
    ),
    Rung(
        hint="Only your own last two moves matter. Try two alike, and then two that differ.",
        rule="After two alike it expects you to repeat, after two that differ it expects the third "
        "move, and it plays to beat that.",
    ),
)
