"""The line-by-line front end: the name question and the menu. Each game has its own loop."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

from tossup import games
from tossup.core import answers
from tossup.core.wording import ASK_NAME, ASK_RIVAL
from tossup.display import say
from tossup.display.asking import ask
from tossup.engine.visit import Visit
from tossup.games import CHALLENGE, GAMES, AnyGame

if TYPE_CHECKING:
    from tossup.core.played import Turn
    from tossup.engine.sitting import Sitting

_ACTIONS = {
    "challenge": f"{CHALLENGE.title} - {CHALLENGE.blurb}",
    "versus": "Two players - take turns at one keyboard",
    "scores": "Scores",
    "player": "Change player",
    "quit": "Quit",
}


def play_directly(visit: Visit, game: AnyGame, fast: bool) -> None:
    """Go straight to a game, and end when it does."""
    _say_who(visit)
    has_ended = game.has_own_ending and not visit.rival
    try:
        with suppress(EOFError):
            has_ended |= _play(visit, game, fast, from_menu=False).is_over
    finally:
        if not has_ended:
            say(*visit.closing())


def play_from_menu(visit: Visit, ask_name: bool, fast: bool) -> None:
    try:
        with suppress(EOFError):
            if ask_name:
                _ask_name(visit)
            _say_who(visit)
            usual_rival = visit.rival  # One from the menu stays for one game and its rematches.
            while (choice := _choose(visit)) != "quit":
                _act(visit, choice, fast)
                if choice != "versus":
                    visit.rival = usual_rival
    finally:
        say(*visit.closing())


def _choose(visit: Visit) -> str:
    actions = ["quit"] if visit.rival else list(_ACTIONS)
    entries = [f"{action[0]}) {_ACTIONS[action]}" for action in actions]
    record = CHALLENGE.game().track_record(visit)
    if visit.rival:
        menu = [*record, *games.menu(), *entries]
    else:
        menu = [*games.menu(), entries[0], *(f"   {line}" for line in record), *entries[1:]]
    return ask("\n".join(menu), lambda text: answers.menu_choice(text, list(GAMES), actions))


def _act(visit: Visit, choice: str, fast: bool) -> None:
    if choice == "scores":
        from tossup.display import document, layout  # Loads Rich.
        from tossup.reports import leaderboard

        layout.show(document.document_of(visit.store.look(leaderboard.report)))
    elif choice == "player":
        _ask_name(visit)
        _say_who(visit)
    elif choice == "versus":
        visit.rival = ask(ASK_RIVAL, visit.read_rival)
        _say_who(visit)
    else:
        game = CHALLENGE.game() if choice == "challenge" else games.find(choice)
        if refusal := visit.scripted and game.rules.refusal_of_rolls(bool(visit.rival)):
            say(f"{refusal}.")
        elif visit.rival:
            _play_rematches(visit, game, fast)
        else:
            _play(visit, game if game.rules.is_challenge else _with_opponent(visit, game), fast)


def _play(
    visit: Visit, game: AnyGame, fast: bool, from_menu: bool = True, rival_first: bool = False
) -> Sitting[Turn]:
    game = game.seated(visit)
    sitting = game.start(visit, rival_first)
    if game.rules.finish_line:
        sitting.look_up_scores_to_beat()
    game.play_plain(sitting, fast, from_menu)
    return sitting


def _play_rematches(visit: Visit, game: AnyGame, fast: bool) -> None:
    for rival_first in cycle([False, True]):
        sitting = _play(visit, game, fast, rival_first=rival_first)
        question = f"A rematch, with {sitting.first_in_a_rematch} first (Y/N)?"
        if not (sitting.is_over and ask(question, answers.yes_or_no)):
            return


def _with_opponent(visit: Visit, game: AnyGame) -> AnyGame:
    """Ask for the opponent, if the game has several."""
    for rule in game.rules.house:
        # Scripted rolls are the computer's moves, which leaves no opponent to choose.
        if rule.opponents and not visit.scripted:
            kinds = list(rule.opponents)
            offers = [f"{n}) {kind} - {rule.opponents[kind]}" for n, kind in enumerate(kinds, 1)]
            question = "\n".join([f"Choose your opponent (Enter for {kinds[0]})", *offers])
            chosen = ask(question, partial(answers.one_of, words=kinds))
            return game.under(game.rules.changed({rule.name: chosen}))
    return game


def _ask_name(visit: Visit) -> None:
    last = visit.last_player()
    question = f"{ASK_NAME} (Enter for {last})" if last else ASK_NAME
    visit.change_player(ask(question, lambda text: visit.read_name(text, last)))


def _say_who(visit: Visit) -> None:
    say(f"Playing as {' against '.join(visit.names)}{' (practice)' if visit.practice else ''}.")
