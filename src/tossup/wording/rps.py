"""Sentences of rock, paper, scissors."""

from tossup.answers import MOVE_WORDS, listed
from tossup.games.rps import LIZARD, PAPER, ROCK, SCISSORS, SPOCK, Match

ASK_TO_CONTINUE = "Do you want to continue playing? Enter (y) for yes or (n) for no."

_VERBS = {
    (ROCK, SCISSORS): "smashes",
    (SCISSORS, PAPER): "cut",
    (PAPER, ROCK): "covers",
    (ROCK, LIZARD): "crushes",
    (PAPER, SPOCK): "disproves",
    (SCISSORS, LIZARD): "decapitate",
    (LIZARD, PAPER): "eats",
    (LIZARD, SPOCK): "poisons",
    (SPOCK, ROCK): "vaporizes",
    (SPOCK, SCISSORS): "smashes",
}


def title(move: int) -> str:
    """Name a move at the start of a sentence."""
    return MOVE_WORDS[move].capitalize()


def noun(move: int) -> str:
    """Name a move within a sentence."""
    return title(move) if move == SPOCK else MOVE_WORDS[move]


def _beats(winner: int, loser: int) -> str:
    return f"{title(winner)} {_VERBS[winner, loser]} {noun(loser)}"


def rules_text(moves: int = 3) -> list[str]:
    """Say what beats what."""
    return [
        *(_beats(*pair) for pair in _VERBS if max(pair) < moves),
        "If both the choices are the same, it's a tie",
    ]


def welcome(moves: int = 3) -> list[str]:
    """Write the welcome and the rules."""
    return [
        f"Welcome! Let's play {', '.join(map(noun, range(moves)))}.",
        "The rules of the game are:",
        *rules_text(moves),
    ]


def ask_move(moves: int = 3) -> str:
    """Ask for the player's move."""
    return "Please choose " + listed([f"({move}) for {noun(move)}" for move in range(moves)])


def choices(player: int, computer: int) -> list[str]:
    """Show both moves."""
    return [f"You chose {title(player)}.", f"The computer chose {title(computer)}."]


def result(player: int, computer: int, score: int) -> str:
    """Say who won a round, and why."""
    if score > 0:
        return f"{_beats(player, computer)}. You win!"
    if score < 0:
        return f"{_beats(computer, player)}. Computer wins!"
    return "It's a tie!"


def match_rules(match: Match) -> str:
    """Explain a best-of match."""
    return f"Best of {match.best_of}: first to {match.needed} wins. Tied rounds don't count."


def match_score(match: Match) -> str:
    """Give the score of a match."""
    return f"Match score: you {match.wins}, computer {match.losses}."


def match_winner(match: Match) -> str:
    """Name the winner of a decided match."""
    return "You win the match!" if match.score > 0 else "The computer wins the match!"


def final_results(wins: int, losses: int, ties: int) -> list[str]:
    """Write the four lines that end a sitting."""
    return [
        f"You won {wins} game(s).",
        f"The computer won {losses} game(s).",
        f"You tied with the computer {ties} time(s).",
        "Thanks for playing!",
    ]
