"""Sentences of the duel."""

from tossup.games.duel import COMPUTER, HEADS, NOBODY, TAILS, USER, DuelRules
from tossup.wording.common import counted

SIDES = {COMPUTER: "Computer", USER: "User", NOBODY: "Nobody"}
COIN_SIDES = {HEADS: "heads", TAILS: "tails"}


def rules_text(rules: DuelRules) -> list[str]:
    """Explain the duel."""
    low, high = rules.faces
    tie = "a coin decides: heads Computer, tails User" if rules.ties == "coin" else "nobody wins it"
    return [
        f"The duel has {counted(rules.rounds, 'round')}, with a die numbered {low} to {high}.",
        "In each round the computer rolls, then you. The higher die wins the round.",
        f"If the dice are equal, {tie}.",
        "Whoever wins more rounds is the grand winner.",
    ]


def rolled(number: int, side: int, roll: int) -> str:
    """Show one side's roll in a round."""
    return f"Round {number}: {SIDES[side]} rolled {roll}"


def round_result(number: int, winner: int, coin: int | None) -> str:
    """Say who won a round, and how the coin fell if there was one."""
    toss = "" if coin is None else f"Equal dice. The coin lands {COIN_SIDES[coin]}. "
    return f"{toss}{SIDES[winner]} wins round {number}."


def result(computer_score: int, user_score: int, winner: int) -> list[str]:
    """Write the three lines that end a duel."""
    grand_winner = "It's a tie" if winner == NOBODY else SIDES[winner]
    return [
        f"Computer Score: {computer_score}",
        f"User Score: {user_score}",
        f"Grand Winner: {grand_winner}",
    ]
