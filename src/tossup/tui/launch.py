"""Build the full-screen app, run it, and print the results when it ends."""

from __future__ import annotations

from functools import partial

from tossup.display.signals import (
    INTERRUPTED,
    count_a_request_to_stop,
    holding_ctrl_c,
    stopping_gently,
    waiting_notice,
)
from tossup.display.streams import say, warn, warn_of
from tossup.engine.visit import Visit
from tossup.games.table import AnyGame
from tossup.tui.app import Arcade, Screens
from tossup.tui.menu import MenuPage
from tossup.tui.play import PlayPage
from tossup.tui.reading import HelpPage
from tossup.tui.setup import SetupPage
from tossup.tui.who import WhoPage


def arcade(
    visit: Visit, game: AnyGame | None, name: str | None, fast: bool, at_once: bool = False
) -> Arcade:
    """Return the app. Its first screen is a game's rules, or with `at_once` the game itself.

    With no game it is the menu, or the name question if the player is not yet known.
    """
    has_player = bool(name or game or visit.rival)
    screens = Screens(MenuPage if has_player else WhoPage, MenuPage, HelpPage)
    if game:
        screens = screens._replace(first=partial(PlayPage if at_once else SetupPage, game))
    app = Arcade(visit, screens, fast)
    if has_player:
        app.has_player = True
        app.start_task(partial(visit.begin, name))
    return app


def launch(app: Arcade) -> int:
    """Run the app, print the results in the terminal, and return the exit status."""
    try:
        with stopping_gently(partial(_ask_the_bot, app), partial(_kill_the_bot, app)):
            _run(app)
            _wait_for_the_bot(app)
    finally:
        with holding_ctrl_c():
            if app.last_task:  # A turn that is being saved gets the time to finish.
                app.last_task.join(timeout=1)
            say(*app.visit.closing())
            for warning in app.warnings:
                warn(warning)
            if app.failure:
                warn_of(app.failure)
    if app.return_code in (None, INTERRUPTED):
        return INTERRUPTED
    return app.failure.status if app.failure else app.return_code


def _run(app: Arcade) -> None:
    # A KeyboardInterrupt in the middle of Textual's work could leave one of its locks held for
    # ever. So a signal is held back, and the app closes itself when it sees that one has come.
    with holding_ctrl_c() as app.held_signals:
        app.run()
        app.visit.store.database.give_up()
        if app.ending and app.return_code == INTERRUPTED:
            count_a_request_to_stop()  # On the full screen, Ctrl-C is a key and sends no signal.


def _wait_for_the_bot(app: Arcade) -> None:
    """Wait until any bot file has saved its data and ended."""
    app.end_the_bot()
    if not (app.ending and app.ending_task):
        return
    app.ending.announce_wait = lambda name: warn(waiting_notice(name))
    # A notice on the full screen vanished when that closed. Asking again has it printed here.
    app.ending.ask()
    while app.ending_task.is_alive():
        app.ending_task.join(0.1)  # On Windows, Ctrl-C cannot interrupt one long wait.


def _ask_the_bot(app: Arcade) -> None:
    if app.ending:
        app.ending.ask()


def _kill_the_bot(app: Arcade) -> None:
    if app.ending:
        app.ending.kill_all()
