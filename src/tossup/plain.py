"""The line-by-line front end: the name question and the menu. Each game has its own loop."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from tossup import games
from tossup.core import answers
from tossup.core.wording import ASK_NAME, ASK_RIVAL
from tossup.display import say
from tossup.display.asking import ask
from tossup.engine.visit import Visit
from tossup.games import CHALLENGE, GAMES, AnyGame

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
            has_ended |= _play(visit, game, fast, from_menu=False)
    finally:
        if not has_ended:
            say(*visit.closing())


def play_from_menu(visit: Visit, ask_name: bool, fast: bool) -> None:
    try:
        with suppress(EOFError):
            if ask_name:
                _ask_name(visit)
            _say_who(visit)
            while (choice := _choose(_ACTIONS)) != "quit":
                _act(visit, choice, fast)
    finally:
        say(*visit.closing())


def _choose(actions: dict[str, str]) -> str:
    menu = [*games.menu(), *(f"{action[0]}) {entry}" for action, entry in actions.items())]
    return ask("\n".join(menu), lambda text: answers.menu_choice(text, [*GAMES], [*actions]))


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
        _play_rematches(visit, games.find(_choose({})), fast)
        visit.rival = None
    elif choice == "challenge":
        _play(visit, CHALLENGE.game(), fast)
    else:
        _play(visit, _with_opponent(visit, games.find(choice)), fast)


def _play(
    visit: Visit, game: AnyGame, fast: bool, from_menu: bool = True, rival_first: bool = False
) -> bool:
    """Play one sitting, and tell whether it reached its end."""
    game = game.seated(visit)
    sitting = game.start(visit, rival_first)
    if game.rules.finish_line:
        sitting.look_up_scores_to_beat()
    game.play_plain(sitting, fast, from_menu)
    return sitting.is_over


def _play_rematches(visit: Visit, game: AnyGame, fast: bool) -> None:
    rival_first = False
    while _play(visit, game, fast, rival_first=rival_first):
        rival_first = not rival_first
        first = visit.rival if rival_first else visit.player
        if not ask(f"A rematch, with {first} first (Y/N)?", answers.yes_or_no):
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
