"""Options in; a game or a report out. Not public."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from tossup import display, games, plain
from tossup.cli.options import REPORTS, UsageError, parse
from tossup.core.chance import Chance, RollsError, Script
from tossup.display.asking import LineTooLongError, decoded
from tossup.engine.visit import Visit
from tossup.store import Store
from tossup.store.database import StoreError


def main(arguments: Sequence[str]) -> int:
    """Run one command, and give its exit status."""
    try:
        return display.run(lambda: _run(arguments))
    except (UsageError, RollsError, LineTooLongError) as error:
        display.warn(str(error))
        return 2
    except StoreError as error:
        display.warn(str(error))
        return 1


def _run(arguments: Sequence[str]) -> int:
    options = parse([decoded(each, sys.getfilesystemencoding()) for each in arguments])
    if options.command in REPORTS:
        from tossup.cli import reports  # Loads Rich.

        return reports.run(options)
    return _play(options)


def _play(options: Namespace) -> int:
    store = Store(games.rules_for, display.warn, options.no_save)
    chance = Script(options.rolls, options.seed) if options.rolls else Chance(options.seed)
    visit = Visit(chance, store, practice=bool(options.rolls) or options.seed is not None)
    game = games.game_of(options.rules) if options.rules else None
    _check_names(visit, options)
    if _wants_full_screen(options):
        gc.set_threshold(100_000)  # Else the collector keeps searching Textual as it loads.
        from tossup import tui  # Loads Textual.

        at_once = options.command == "challenge"
        return tui.launch(tui.arcade(visit, game, options.name, options.fast, at_once))
    is_named = bool(options.name or options.versus)
    if is_named or game:
        visit.begin(options.name)
    if game:
        plain.play_directly(visit, game, options.fast)
    else:
        plain.play_from_menu(visit, ask_name=not is_named, fast=options.fast)
    return 0


def _check_names(visit: Visit, options: Namespace) -> None:
    """Refuse what only the saved players can tell: a blank name, or one player twice."""
    flag = "--name"
    try:
        if options.name:
            visit.player = visit.read_name(options.name)
        if options.versus:
            flag, visit.player = "--versus", options.name or visit.last_player() or visit.player
            visit.rival = visit.read_rival(options.versus)
    except ValueError as accepted:
        raise UsageError(f"argument {flag}: {accepted}") from None


def _wants_full_screen(options: Namespace) -> bool:
    asked_for_plain = options.plain or os.environ.get("TOSSUP_PLAIN", "") not in ("", "0")
    # Textual draws on standard error.
    on_terminal = all(map(display.is_real_terminal, (sys.stdin, sys.stdout, sys.stderr)))
    return on_terminal and os.environ.get("TERM") != "dumb" and not asked_for_plain
