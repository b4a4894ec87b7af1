"""Sentences of doubles, triples and evens."""

from collections.abc import Sequence

from tossup.answers import listed
from tossup.games.streaks import StreakRules
from tossup.wording.common import counted

_NUMBER_WORDS = {2: "two", 3: "three"}

# For each game and its --in-a-row: rolls for a die of six sides or more, and for any die.
_EXAMPLES = {
    ("doubles", False): ((1, 3, 4, 5, 5), (1, 2, 2)),
    ("triples", False): ((2, 2, 6, 4, 4, 4), (1, 1, 2, 2, 2)),
    ("evens", False): ((3, 2, 1, 6), (1, 2, 1, 2)),
    ("evens", True): ((2, 1, 4, 6), (2, 1, 2, 2)),
}


def _sum(dice: Sequence[int]) -> str:
    total = counted(sum(dice), "point")
    return f"{'+'.join(map(str, dice))} = {total}" if len(dice) > 1 else total


def rules_text(rules: StreakRules) -> list[str]:
    """Write the three numbered points: when the rolling stops, an example, and the net score."""
    if rules.game != "evens":
        stop = f"{_NUMBER_WORDS[rules.needed]} equal numbers in a row"
    elif rules.in_a_row:
        stop = "two even numbers in a row"
    else:
        stop = "your second even number"
    usual, small = _EXAMPLES[rules.game, rules.in_a_row]
    example = rules.play(usual if max(usual) <= rules.sides else small)
    return [
        f"1. You roll one die with {rules.sides} sides until you get {stop}.",
        "2. You win the dice that ended the turn and lose all the others.\n"
        f"   Roll {' '.join(map(str, example.rolls))} and you win {_sum(example.won_dice)} "
        f"and lose {_sum(example.lost_dice)}.",
        f"3. Your net score is won minus lost, here {example.won} - {example.lost} = "
        f"{counted(example.score, 'point')}.\n   It is added to a total that starts at 0.",
    ]


def rolled(roll: int) -> str:
    """Show one roll."""
    return f"You rolled {roll}"


def result(game: str, won_dice: Sequence[int], lost: int, total: int) -> str:
    """Say how a turn ended."""
    if game == "evens":
        pattern = f"two even numbers, {listed(won_dice, 'and')}"
    else:
        pattern = f"{_NUMBER_WORDS[len(won_dice)]} {won_dice[0]}s"
    return (
        f"You rolled {pattern}. You won {sum(won_dice)} points, you lost {lost} points. "
        f"Your total is {total} points."
    )


def running_total(score: int, total: int) -> str:
    """Show how a turn's score led to the total."""
    return (
        f"(This is the previous {counted(total - score, 'point')} and {counted(score, 'point')} "
        f"from this turn = total {counted(total, 'point')})"
    )
