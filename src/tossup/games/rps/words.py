"""Sentences of rock, paper, scissors."""

from collections.abc import Sequence

from tossup.core.moves import LIZARD, MOVE_WORDS, PAPER, ROCK, SCISSORS, SPOCK
from tossup.core.played import Match, Played, Tally
from tossup.core.wording import TIE, listed
from tossup.engine.game import Telling
from tossup.games.rps.habits import Finding
from tossup.games.rps.rules import OPPONENTS, Round, RpsRules

ASK_TO_CONTINUE = "Do you want to continue playing? Enter (y) for yes or (n) for no."
HOW_TO_LEAVE = "Type q in place of a move to leave."
HOW_TO_RECAP = "Type ? in place of a move to list the moves so far."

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
_WHEN = {
    "always": "You",
    "later": "From one round to the next, you",
    "won": "After a win, you",
    "lost": "After a loss, you",
    "tied": "After a tie, you",
}
_WHAT = {
    "repeat": "repeat your move",
    "switch": "change your move",
    "beat own": "play what beats your last move",
    "lose to own": "play what your last move beats",
    "copy": "copy the {}'s last move",
    "beat theirs": "play what beats the {}'s last move",
    "lose to theirs": "play what the {}'s last move beats",
}


def title(move: int) -> str:
    """Return a move's name for the start of a sentence: "Rock"."""
    return MOVE_WORDS[move].capitalize()


def noun(move: int) -> str:
    """Return a move's name for the middle of a sentence: "rock", but "Spock"."""
    return title(move) if move == SPOCK else MOVE_WORDS[move]


def _beats(winner: int, loser: int) -> str:
    return f"{title(winner)} {_VERBS[winner, loser]} {noun(loser)}"


def rules_text(moves: int) -> list[str]:
    return [
        *(_beats(*pair) for pair in _VERBS if max(pair) < moves),
        "If both the choices are the same, it's a tie",
    ]


def welcome(moves: int) -> list[str]:
    return [
        f"Welcome! Let's play {', '.join(map(noun, range(moves)))}.",
        "The rules of the game are:",
        *rules_text(moves),
    ]


def recap(rounds: Sequence[Round]) -> str:
    """Return a line for each round, in whole words so that a screen reader can speak it."""
    results = {1: "You won.", 0: "A tie.", -1: "You lost."}
    lines = [
        f"Round {number}: you chose {noun(each.player)}, the computer chose {noun(each.computer)}. "
        f"{results[each.score]}"
        for number, each in enumerate(rounds, 1)
    ]
    return "\n".join(lines) or "No moves yet."


def ask_move(moves: int, name: str | None = None) -> str:
    """Return the question that asks for a move. With two players, it starts with a `name`."""
    choices = listed([f"({move}) for {noun(move)}" for move in range(moves)])
    return f"{name}, please choose {choices}" if name else f"Please choose {choices}"


def explain(rules: RpsRules, names: Sequence[str]) -> list[str]:
    *beats, tie = rules_text(rules.moves)
    lines = [". ".join(beats) + ".", f"{tie}."]
    if rules.match:
        lines.append(match_rules(rules.match))
    if len(names) == 2:
        order = f"{names[0]} chooses, then {names[1]}. Neither move shows until both are in."
        handover = "After each move, the next player presses Enter or Space, and then chooses."
        return [*lines, "", order, handover]
    scoring = "Your score is rounds won minus rounds lost."
    opponent = rules.introduction or f"The computer {OPPONENTS[rules.opponent]}."
    return [*lines, "", opponent, scoring]


def tell(played: Played[Round], names: Sequence[str], opponent: str = "computer") -> Telling:
    """Return a round in words. `opponent` is what to call the other side of a solo game."""
    round_, match, is_solo = played.turn, played.match, len(names) == 1
    first, second = ("You", f"The {opponent}") if is_solo else names
    choices = [
        f"{first} chose {title(round_.player)}.",
        f"{second} chose {title(round_.computer)}.",
    ]
    lines = [_result(round_, names, opponent)]
    if match:
        first, second = ("you", opponent) if is_solo else names
        lines.append(f"Match score: {first} {match.wins}, {second} {match.losses}.")
        if match.score and is_solo:
            lines.append(match_winner(match, opponent))
    return Telling(choices, lines)


def _result(round_: Round, names: Sequence[str], opponent: str) -> str:
    if len(names) == 1:
        first, second = "You win!", f"{opponent.capitalize()} wins!"
    else:
        first, second = f"{names[0]} wins!", f"{names[1]} wins!"
    if round_.score > 0:
        return f"{_beats(round_.player, round_.computer)}. {first}"
    if round_.score < 0:
        return f"{_beats(round_.computer, round_.player)}. {second}"
    return TIE


def match_winner(match: Match, opponent: str) -> str:
    return "You win the match!" if match.score > 0 else f"The {opponent} wins the match!"


def matches(match: Match, opponent: str) -> str:
    return f"Matches: you {match.matches_won}, {opponent} {match.matches_lost}."


def match_rules(match: Match) -> str:
    return f"Best of {match.best_of}: first to {match.wins_needed} wins. Tied rounds don't count."


def habit(finding: Finding | None, opponent: str = "computer") -> str:
    """Return a sentence on what the player does, how often, and how often chance would."""
    if finding is None:
        return ""
    when, what = finding.when, finding.what
    opening = _WHEN[when] if isinstance(when, str) else f"After {noun(when)}, you"
    action = _WHAT[what].format(opponent) if isinstance(what, str) else f"play {noun(what)}"
    return (
        f"Habit: {opening} {action} {finding.times / finding.chances:.0%} of the time "
        f"({finding.times} of {finding.chances}); chance would give {finding.expected:.0%}."
    )


def closing(tally: Tally) -> list[str]:
    return [
        f"You won {tally.wins} game(s).",
        f"The computer won {tally.losses} game(s).",
        f"You tied with the computer {tally.ties} time(s).",
        "Thanks for playing!",
    ]
