"""Sentences of the duel."""

from collections.abc import Sequence

from tossup.core.wording import COIN_SIDES, counted
from tossup.engine.game import Telling
from tossup.games.duel.rules import COMPUTER, NOBODY, USER, Duel, DuelRound, DuelRules

Sides = dict[int, str]


def sides(names: Sequence[str], by_name: bool = False) -> Sides:
    """Return the name of each side.

    A lone player is "User", as in the original exercise, unless `by_name` asks for their name.
    """
    user, computer = (names[0] if by_name else "User", "Computer") if len(names) == 1 else names
    return {COMPUTER: computer, USER: user, NOBODY: "Nobody"}


def rules_text(rules: DuelRules, names: Sequence[str], by_name: bool = False) -> list[str]:
    (low, high), side = rules.faces, sides(names, by_name)
    order = (
        "the computer rolls, then you" if len(names) == 1 else f"{names[1]} rolls, then {names[0]}"
    )
    coin = f"a coin decides: heads {side[COMPUTER]}, tails {side[USER]}"
    return [
        f"The duel has {counted(rules.rounds, 'round')}, with a die numbered {low} to {high}.",
        f"In each round {order}. The higher die wins the round.",
        f"If the dice are equal, {coin if rules.ties == 'coin' else 'nobody wins it'}.",
        "Whoever wins more rounds is the grand winner.",
    ]


def round_result(number: int, round_: DuelRound, side: Sides) -> str:
    toss = "" if round_.coin is None else f"Equal dice. The coin lands {COIN_SIDES[round_.coin]}. "
    return f"{toss}{side[round_.winner]} wins round {number}."


def scores(duel: Duel, side: Sides) -> list[str]:
    return [f"{side[each]} Score: {duel.won_by(each)}" for each in (COMPUTER, USER)]


def grand_winner(duel: Duel, side: Sides) -> str:
    return "Grand Winner: " + ("It's a tie" if duel.score == NOBODY else side[duel.score])


def tell(duel: Duel, names: Sequence[str]) -> Telling:
    """Return a duel in words.

    The "Grand Winner" line is only for a duel against the computer. A game for two has an ending of
    its own, which names the winner.
    """
    side, steps = sides(names), []
    for number, round_ in enumerate(duel.rounds, 1):
        verdict = round_result(number, round_, side)
        steps.append(f"Round {number}: {side[COMPUTER]} rolled {round_.computer}")
        steps.append(f"Round {number}: {side[USER]} rolled {round_.user}\n{verdict}")
    ending = [grand_winner(duel, side)] if len(names) == 1 else []
    return Telling(steps, scores(duel, side) + ending)
