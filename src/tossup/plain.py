"""Plain (line-by-line) play: the name question and the menu. Each game has its own loop."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

from tossup.core import answers
from tossup.core.wording import ASK_NAME, ASK_RIVAL, NO_SCORES_TO_SHOW, listed
from tossup.display.asking import ask
from tossup.display.streams import COMMAND, say
from tossup.engine.visit import Visit
from tossup.games import table
from tossup.games.table import GAMES, AnyGame

if TYPE_CHECKING:
    from tossup.core.played import Turn
    from tossup.engine.sitting import Offer, Sitting

# The menu's entries after the games: each one's letter, its name, and its line.
_VERSUS = ("v", "versus", "Two players - take turns at one keyboard")
_SOLO = ("v", "solo", "One player - go back to playing alone")
_ACTIONS = [
    ("s", "scores", "Scores"),
    ("t", "stats", "Statistics"),
    ("h", "history", "History"),
    ("o", "odds", "Odds"),
    ("p", "player", "Change player"),
    ("q", "quit", "Quit"),
]


def play_directly(visit: Visit, game: AnyGame, fast: bool) -> None:
    """Go straight to a game, and end when it does."""
    _say_who(visit)
    has_ended = game.has_own_ending and not visit.rival
    try:
        with suppress(EOFError):
            sitting, offer = _play(visit, game, fast, from_menu=False)
            has_ended |= sitting.is_over
            if offer:
                say(f"{offer.label} with: {COMMAND} {offer.command}")
    finally:
        if not has_ended:
            say(*visit.closing())


def play_from_menu(visit: Visit, ask_name: bool, fast: bool) -> None:
    """Offer the menu until the player quits, then print the closing scores."""
    try:
        with suppress(EOFError):
            if ask_name:
                _ask_name(visit)
            _say_who(visit)
            # A second player named by --versus stays until sent away. One who joins from the menu
            # stays for one game and its rematches.
            rival_stays = visit.rival is not None
            while (choice := _choose(visit)) != "quit":
                if choice in GAMES:
                    _play_choice(visit, choice, fast)
                    visit.rival = visit.rival if rival_stays else None
                elif choice in ("player", "versus", "solo"):
                    _change_players(visit, choice)
                    rival_stays = False
                else:
                    _show_report(visit, choice)
    finally:
        say(*visit.closing())


def _choose(visit: Visit) -> str:
    """Show the menu, and return the name of the game or action that the player picks."""
    games = table.numbered()
    lines = [f"Choose which game you want to play (press {listed(range(1, len(games) + 1))})"]
    for number, name in enumerate(games, 1):
        row = GAMES[name]
        lines.append(f"{number}) {row.title} - {name}: {row.blurb_for(len(visit.names))}")
    letters = {}
    if visit.rival:
        from tossup.engine.pair import pair_record  # Not needed before the first question.

        lines.insert(0, pair_record(visit, visit.player, visit.rival))
    else:
        for name in table.lettered():
            row = GAMES[name]
            letters[row.letter] = name
            lines.append(f"{row.letter}) {row.title} - {row.blurb}")
            lines += [f"   {line}" for line in row.game().career_in_brief(visit)]
    change_of_players = _SOLO if visit.rival else _VERSUS
    for letter, action, line in [change_of_players, *_ACTIONS]:
        letters[letter] = action
        lines.append(f"{letter}) {line}")
    return ask("\n".join(lines), partial(answers.menu_choice, games=games, letters=letters))


def _change_players(visit: Visit, choice: str) -> None:
    if choice == "player":
        _ask_name(visit)
    visit.rival = ask(ASK_RIVAL, visit.read_rival) if choice == "versus" else None
    _say_who(visit)


def _show_report(visit: Visit, choice: str) -> None:
    from tossup.display.document import document_of
    from tossup.display.layout import show  # Loads Rich.
    from tossup.reports import history, leaderboard, odds, stats

    query = visit.store.query_or_warn
    if choice == "scores":
        show(document_of(query(leaderboard.report)))
    elif choice == "stats":
        show(document_of(query(stats.report, visit.player)))
    elif choice == "history":
        show(query(history.document, visit.player) or [NO_SCORES_TO_SHOW])
    else:
        show(odds.comparison().document)


def _play_choice(visit: Visit, name: str, fast: bool) -> None:
    game = table.find(name)
    if refusal := visit.scripted and game.rules.refusal_of_rolls(bool(visit.rival)):
        say(f"{refusal}.")
    elif visit.rival:
        _play_rematches(visit, game, fast)
    else:
        _, offer = _play(visit, game if GAMES[name].letter else _with_opponent(visit, game), fast)
        while offer and ask(f"{offer.label} (Y/N)?", answers.play_on):
            _, offer = _play(visit, table.game_of(offer.rules), fast)


def _play(
    visit: Visit, game: AnyGame, fast: bool, from_menu: bool = True, rival_first: bool = False
) -> tuple[Sitting[Turn], Offer | None]:
    """Play one sitting. Return it, and any game that it leads on to."""
    game = game.seated(visit)
    sitting = game.start(visit, rival_first)
    if game.rules.finish_line:
        sitting.look_up_scores_to_beat()
    game.play_plain(sitting, fast, from_menu)
    return sitting, sitting.offer() if sitting.is_over else None


def _play_rematches(visit: Visit, game: AnyGame, fast: bool) -> None:
    for rival_first in cycle([False, True]):
        sitting, _ = _play(visit, game, fast, rival_first=rival_first)
        question = f"A rematch, with {sitting.first_in_a_rematch} first (Y/N)?"
        if not (sitting.is_over and ask(question, answers.play_on)):
            return


def _with_opponent(visit: Visit, game: AnyGame) -> AnyGame:
    """Ask which opponent to play, if the game has several, and return the game against it."""
    for rule in game.rules.house:
        # Scripted rolls are the computer's moves, which leaves no opponent to choose.
        if rule.opponents and not visit.scripted:
            kinds = list(rule.opponents)
            offers = [f"{n}) {kind} - {rule.opponents[kind]}" for n, kind in enumerate(kinds, 1)]
            question = "\n".join([f"Choose your opponent (Enter for {kinds[0]})", *offers])
            chosen = ask(question, partial(answers.one_of, words=kinds))
            return table.game_of(game.rules.changed({rule.name: chosen}))
    return game


def _ask_name(visit: Visit) -> None:
    last = visit.last_player()
    question = f"{ASK_NAME} (Enter for {last})" if last else ASK_NAME
    visit.change_player(ask(question, lambda text: visit.read_name(text, last)))


def _say_who(visit: Visit) -> None:
    say(f"Playing as {' against '.join(visit.names)}{' (practice)' if visit.practice else ''}.")
