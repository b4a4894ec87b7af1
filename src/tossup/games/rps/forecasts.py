"""Sentences in which the learner shows its forecast, and explains its move."""

from collections.abc import Sequence

from tossup.core.moves import outcome
from tossup.games.rps.computer import Guess, likeliest
from tossup.games.rps.words import noun, title

ABOUT_THE_LEARNER = (
    "The learner works out how likely each of your moves is, and plays what should win most and "
    "lose least. That is not always what beats your likeliest move. "
    "When it has been losing, it sometimes plays at random to be safe."
)
_ALMOST = 10  # A move within this many percentage points of the likeliest is "almost as likely".


def explain(guess: Guess | None) -> list[str]:
    """Return the learner's last forecast, and the reason for its move. Either may be ""."""
    if guess is None:
        return ["", ""]
    percents = [round(100 * chance) for chance in guess.forecast]
    between = ", " if len(percents) == 3 else " "  # With commas, five would not fit the window.
    shown = between.join(f"{noun(move)} {percent}%" for move, percent in enumerate(percents))
    if guess.played_safe:
        reason = "It played at random to be safe."
    elif likeliest(guess.forecast) is None:
        reason = "It had no guess, so any move would do."
    else:
        reason = _reason(guess.move, percents)
    return [f"The learner expected {shown}.", reason]


def record(guess: Guess | None) -> str:
    """Return a sentence on how often the learner has guessed right, or "" before it has guessed."""
    if guess is None or not guess.made:
        return ""
    share = guess.right / guess.made
    return (
        f"The learner guessed {guess.right} of {guess.made} right ({share:.0%}); "
        f"chance would give {1 / len(guess.forecast):.0%}."
    )


def _reason(move: int, percents: Sequence[int]) -> str:
    """Explain a move by the rounded figures that the player sees, or return "" if it is obvious."""
    moves = range(len(percents))
    wins = [sum(percents[yours] for yours in moves if outcome(its, yours) > 0) for its in moves]
    losses = [sum(percents[yours] for yours in moves if outcome(its, yours) < 0) for its in moves]

    def gain(its: int) -> int:
        return wins[its] - losses[its]

    runner_up = max((other for other in moves if other != move), key=gain)
    if gain(runner_up) >= gain(move):
        return f"It was a close call between {noun(move)} and {noun(runner_up)}."

    expected = [yours for yours in moves if percents[yours] == max(percents)]
    if any(outcome(move, yours) > 0 for yours in expected):
        return ""
    obvious = max((its for its in moves if outcome(its, expected[0]) > 0), key=gain)
    if losses[obvious] <= losses[move]:  # This can happen only with five moves.
        chances = f"{wins[move]}% to {wins[obvious]}%"
        return f"{title(move)} was likelier to win than {noun(obvious)}: {chances}."
    threats = [yours for yours in moves if outcome(yours, obvious) > 0]
    threat = max(threats, key=lambda yours: percents[yours])
    if percents[threat] >= max(percents) - _ALMOST:
        return f"{title(obvious)} was too risky: {noun(threat)} was almost as likely."
    return f"{title(obvious)} was too risky: it had a {losses[obvious]}% chance of losing."
