"""The commands that play."""

from argparse import Namespace

from tossup.chance import Chance, Script
from tossup.console import warn
from tossup.plain import menu
from tossup.sitting import Visit
from tossup.store.database import Database
from tossup.store.keeper import Keeper
from tossup.store.location import scores_path


def run(options: Namespace) -> int | None:
    """Play from the menu or at one game, on the full screen or line by line."""
    keeper = Keeper(None if options.no_save else Database(scores_path()), warn)
    chance = Script(options.rolls, options.seed) if options.rolls else Chance(options.seed)
    visit = Visit(chance, keeper, practice=bool(options.rolls) or options.seed is not None)
    try:
        visit.begin(options.name)
        if options.rules:
            menu.play_one_game(visit, options.rules, options.fast)
        else:
            menu.play_from_menu(visit, ask_name=not options.name, fast=options.fast)
        return 0
    finally:
        keeper.close()
