"""The full-screen front end. Not public."""

from __future__ import annotations

from functools import partial

from tossup.display import INTERRUPTED, holding_ctrl_c, say, warn
from tossup.engine.visit import Visit
from tossup.games import AnyGame
from tossup.tui.app import Arcade, Screens
from tossup.tui.menu import MenuPage
from tossup.tui.play import PlayPage
from tossup.tui.reading import HelpPage
from tossup.tui.setup import SetupPage
from tossup.tui.who import WhoPage


def arcade(
    visit: Visit, game: AnyGame | None, name: str | None, fast: bool, at_once: bool = False
) -> Arcade:
    """Make the app. It opens on a game or its rules, else on the menu, else on the name."""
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
    """Play until the player quits, leave the results in the terminal, and give the exit status."""
    try:
        rolls_error = app.run()
    finally:
        with holding_ctrl_c():
            app.visit.store.database.give_up()
            if app.last_task:  # A turn that is being saved gets the time to finish.
                app.last_task.join(timeout=1)
            say(*app.visit.closing())
            for warning in app.warnings:
                warn(warning)
    if rolls_error:
        raise rolls_error
    return INTERRUPTED if app.return_code is None else app.return_code
