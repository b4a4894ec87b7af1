"""The ladder's seven opponents, with their hints and rules. Reading this file gives them away!

Each is an ordinary bot. `mine` holds its own earlier moves and `theirs` the player's, oldest
first, with 0 for rock, 1 for paper and 2 for scissors. The game shows each function to the player
who beats it, so none of them uses anything outside itself. That game is in games/rps/ladder.py.
"""

from collections.abc import Callable
from typing import NamedTuple

LADDER_TITLE = "The ladder"
LADDER_ROUNDS = 30
LEAD_TO_PASS = 10


def stubborn(mine: list[int], theirs: list[int]) -> int:
    return 1


def drummer(mine: list[int], theirs: list[int]) -> int:
    rhythm = [0, 0, 1, 2]
    rounds_played = len(mine)
    return rhythm[rounds_played % 4]  # % 4 counts 0, 1, 2, 3, 0, 1...


def avenger(mine: list[int], theirs: list[int]) -> int:
    if theirs == []:
        return 1
    last_move = theirs[-1]
    # Adding 1 gives the move that beats it. % 3 turns 3 into 0.
    return (last_move + 1) % 3


def accountant(mine: list[int], theirs: list[int]) -> int:
    counts = [theirs.count(0), theirs.count(1), theirs.count(2)]
    highest = max(counts)
    favourite = counts.index(highest)  # The first of any equals.
    return (favourite + 1) % 3


def gambler(mine: list[int], theirs: list[int]) -> int:
    if mine == []:
        return 0
    won_last_round = mine[-1] == (theirs[-1] + 1) % 3
    if won_last_round:
        return mine[-1]
    return (mine[-1] + 1) % 3


def outsider(mine: list[int], theirs: list[int]) -> int:
    if mine == []:
        return 1
    if mine[-1] == theirs[-1]:
        return mine[-1]
    # 0 + 1 + 2 = 3, so taking two moves from 3 leaves the third.
    return 3 - mine[-1] - theirs[-1]


def mind_reader(mine: list[int], theirs: list[int]) -> int:
    if len(theirs) < 2:
        return 0
    if theirs[-1] == theirs[-2]:
        return (theirs[-1] + 1) % 3
    unused_move = 3 - theirs[-1] - theirs[-2]
    return (unused_move + 1) % 3


class Rung(NamedTuple):
    bot: Callable[[list[int], list[int]], int]
    hint: str  # Shown if the player fails the rung. It must not give the rule away.
    rule: str  # Shown if the player passes the rung.

    def code(self) -> str:
        """Return the bot's function as the whole text of a bot file."""
        import inspect  # It is slow to import, and every start of Tossup reads this file.

        _, body = inspect.getsource(self.bot).rstrip().split("\n", 1)
        return f"def move(mine, theirs):\n{body}"


RUNGS = (
    Rung(
        stubborn,
        hint="Forget your own moves, and look at the computer's alone.",
        rule="It always plays paper.",
    ),
    Rung(
        drummer,
        hint="It takes no notice of you. Say its moves aloud, and listen for a rhythm.",
        rule="It plays rock, rock, paper, scissors, over and over.",
    ),
    Rung(
        avenger,
        hint="It is watching you. Compare each of its moves with your move one round earlier.",
        rule="It plays whatever beats your last move.",
    ),
    Rung(
        accountant,
        hint="It remembers the whole game. Keep count of how often you have played each move.",
        rule="It plays whatever beats the move that you have played most often. "
        "Among equals, it counts rock first and then paper.",
    ),
    Rung(
        gambler,
        hint="It cares who won. Compare what it does after it wins with what it does otherwise.",
        rule="If it won, it repeats its move. If not, it plays what beats its own last move.",
    ),
    Rung(
        outsider,
        hint="Both moves of the last round matter. Note each pair, and what came next.",
        rule="It plays the move that nobody played last round, and repeats its move after a tie.",
    ),
    Rung(
        mind_reader,
        hint="Only your own last two moves matter. Try two alike, and then two that differ.",
        rule="If your last two moves were the same, it plays to beat that move. "
        "If not, it plays to beat the move that those two left out.",
    ),
)
LADDER = tuple(rung.bot for rung in RUNGS)
