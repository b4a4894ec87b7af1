"""Sentences that belong to no one game: the menu, the questions and the closing scores."""

from collections.abc import Sequence

from tossup.answers import listed
from tossup.games import STREAK_GAMES, Rules
from tossup.games.house import HOUSE_RULES, in_force, rules_for
from tossup.games.tally import Tally

TITLES = {
    "doubles": "My first dice game",
    "triples": "My second dice game",
    "evens": "My third dice game",
    "duel": "The duel",
    "rps": "Rock, paper, scissors",
}
DESCRIPTIONS = {
    "doubles": "roll until two in a row match",
    "triples": "roll until three in a row match",
    "evens": "roll until the second even number",
    "duel": "your die against the computer's",
    "rps": "against chance, or an opponent that learns",
}
OPPONENT_MEANINGS = {
    "random": "picks each move with equal chance",
    "learner": "studies your finished rounds and plays to beat your habits",
}
HOUSE_RULE_MEANINGS = {
    "sides": "sides on the die",
    "in_a_row": "the two even numbers must be neighbours",
    "rounds": "rounds in a duel",
    "faces": "lowest and highest face",
    "ties": "who gets a tied round: a coin decides, or it counts for nobody",
    "best_of": "play best-of matches, in which tied rounds do not count",
    "lizard_spock": "add lizard and Spock",
    "opponent": "who chooses the computer's moves",
}

ASK_NAME = "What is your name or pseudonym?"
ASK_TO_CONTINUE = "Do you want to continue (Y/N)?"
ASK_TO_PLAY_AGAIN = "Press Y to play again, N to exit this game"
ROLLING = "Rolling the dice please wait..."
QUIT_ENTRY = "q) Quit"
SCORES_HEADING = "Your scores:"
NO_GAMES = "No games played."
NO_SCORES_TO_SHOW = "Scores are not being saved, so there are none to show."


def counted(number: int, noun: str) -> str:
    """Write "1 point", "-1 point" or "2 points"."""
    return f"{number} {noun if abs(number) == 1 else noun + 's'}"


def menu(games: Sequence[str]) -> list[str]:
    """Write the menu's first line and its games."""
    numbers = range(1, len(games) + 1)
    return [
        f"Choose which game you want to play (press {listed(numbers)})",
        *(f"{n}) {TITLES[game]} - {game}: {DESCRIPTIONS[game]}" for n, game in enumerate(games, 1)),
    ]


def playing_as(player: str, practice: bool = False) -> str:
    """Say who is playing."""
    return f"Playing as {player}" + (" (practice)." if practice else ".")


def house_value(value: object) -> str:
    """Write a house rule's value as it is typed."""
    return "-".join(map(str, value)) if isinstance(value, tuple) else str(value)


def house_rules(rules: Rules) -> str:
    """List the house rules that differ from the standard game, as in "sides 8, in a row"."""
    standard = in_force(rules_for(rules.game, {}))
    return ", ".join(
        name.replace("_", " ") + ("" if HOUSE_RULES[name].is_switch else f" {house_value(value)}")
        for name, value in in_force(rules).items()
        if value != standard[name]
    )


def game_label(rules: Rules) -> str:
    """Name a game with its house rules, as in "evens (sides 8, in a row)"."""
    house = house_rules(rules)
    return f"{rules.game} ({house})" if house else rules.game


def tally_text(rules: Rules, tally: Tally) -> str:
    """Write a tally as points in a streak game, and as wins and losses in the others."""
    if rules.game in STREAK_GAMES:
        return f"{counted(tally.score, 'point')} in {counted(tally.turns, 'turn')}"
    return f"won {tally.wins}, lost {tally.losses}, tied {tally.ties}"


def sitting_score(player: str, rules: Rules, tally: Tally) -> str:
    """Sum up one sitting in a line."""
    return f"{player}, {game_label(rules)}: {tally_text(rules, tally)}"


def closing_scores(lines: Sequence[str]) -> list[str]:
    """Put a heading over the score of each game played."""
    return [SCORES_HEADING, *lines] if lines else [NO_GAMES]


def nothing_saved(name: str | None) -> str:
    """Say that a player, or everybody, has nothing to show."""
    return f"Nothing to show{f' for {name}' if name else ''} yet. Play a game first!"
