"""Sentences of doubles, triples and evens."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tossup.core.played import Played
from tossup.core.wording import ASK_TO_PLAY_AGAIN, counted, listed
from tossup.display.document import decimal, percent
from tossup.engine.game import Telling
from tossup.games.streaks.odds import StreakTheory
from tossup.games.streaks.rules import Doubles, Evens, StreakRules, StreakTurn, Triples

_NUMBER_WORDS = {2: "two", 3: "three"}

# For each game: what ends a turn, the rolls of an example, and the rolls of another example
# for a die that has too few sides for the first.
_LESSONS = {
    Doubles(): ("two equal numbers in a row", (1, 3, 4, 5, 5), (1, 2, 2)),
    Triples(): ("three equal numbers in a row", (2, 2, 6, 4, 4, 4), (1, 1, 2, 2, 2)),
    Evens(): ("your second even number", (3, 2, 1, 6), (1, 2, 1, 2)),
    Evens(in_a_row=True): ("two even numbers in a row", (2, 1, 4, 6), (2, 1, 2, 2)),
}


def _sum(dice: Sequence[int]) -> str:
    total = counted(sum(dice), "point")
    return f"{'+'.join(map(str, dice))} = {total}" if len(dice) > 1 else total


def rules_text(rules: StreakRules) -> list[str]:
    """Return the three numbered points: when the rolling stops, an example, and the net score."""
    stop, usual, small = _LESSONS[replace(rules, sides=6, turns=None)]
    example = rules.play(usual if max(usual) <= rules.sides else small)
    return [
        f"1. You roll one die with {rules.sides} sides until you get {stop}.",
        "2. You win the dice that ended the turn and lose all the others.\n"
        f"   Roll {' '.join(map(str, example.rolls))} and you win {_sum(example.won_dice)} "
        f"and lose {_sum(example.lost_dice)}.",
        f"3. Your net score is won minus lost, here {example.won} - {example.lost} = "
        f"{counted(example.score, 'point')}.\n   It is added to a total that starts at 0.",
    ]


@lru_cache(maxsize=8)
def odds_line(rules: StreakRules) -> str:
    found = StreakTheory(rules).odds
    return (
        f"The average turn scores {decimal(found.mean)} points; "
        f"the chance of a gain is {percent(found.win, 3)}."
    )


def rolling(seat: int, names: Sequence[str]) -> str:
    if len(names) == 1:
        return "Rolling the dice please wait..."
    return f"Rolling the dice for {names[seat]}..."


def ask_to_roll(seat: int, names: Sequence[str], is_first_turn: bool) -> str:
    if len(names) == 1:
        return "Do you want to continue (Y/N)?" if is_first_turn else ASK_TO_PLAY_AGAIN
    return f"{names[seat]}: press Y to roll, N to exit this game"


def result(rules: StreakRules, played: Played[StreakTurn], names: Sequence[str]) -> tuple[str, str]:
    """Return two sentences: what the turn won and lost, and the player's new total."""
    turn = played.turn
    if isinstance(rules, Evens):
        pattern = f"two even numbers, {listed(turn.won_dice, 'and')}"
    else:
        pattern = f"{_NUMBER_WORDS[rules.needed]} {turn.won_dice[0]}s"
    if len(names) == 2:
        name = names[played.seat]
        return (
            f"{name} rolled {pattern}, won {turn.won} points and lost {turn.lost} points.",
            f"{name}'s total is {played.tally.score} points.",
        )
    return (
        f"You rolled {pattern}. You won {turn.won} points, you lost {turn.lost} points.",
        f"Your total is {played.tally.score} points.",
    )


def tell(rules: StreakRules, played: Played[StreakTurn], names: Sequence[str]) -> Telling:
    who = "You" if len(names) == 1 else names[played.seat]
    steps = [f"{who} rolled {roll}" for roll in played.turn.rolls]
    telling = Telling(steps, [" ".join(result(rules, played, names))])
    if len(names) == 2 or played.number == 1:
        return telling
    score, total = played.turn.score, played.tally.score
    running_total = (
        f"(This is the previous {counted(total - score, 'point')} and {counted(score, 'point')} "
        f"from this turn = total {counted(total, 'point')})"
    )
    return telling._replace(aside=(running_total,))
