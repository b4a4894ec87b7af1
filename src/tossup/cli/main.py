"""Run one command: start a game in the right front end, or hand over to a report."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from tossup import plain
from tossup.cli.options import REPORTS, parse
from tossup.core.chance import Chance, Script
from tossup.core.errors import UsageError
from tossup.core.terminals import is_real_terminal
from tossup.display import signals
from tossup.display.streams import warn
from tossup.engine.visit import Visit
from tossup.games import table
from tossup.store.store import Store


def run_command(arguments: Sequence[str]) -> int:
    """Run one command, and return its exit status."""
    return signals.run(lambda: _run(arguments))


def _run(arguments: Sequence[str]) -> int:
    options = parse(arguments)
    if options.command in REPORTS:
        from tossup.cli import reports  # Loads Rich.

        return reports.run(options)
    return _play(options)


def _play(options: Namespace) -> int:
    store = Store(table.rules_for, warn, options.no_save)
    chance = Script(options.rolls, options.seed) if options.rolls else Chance(options.seed)
    visit = Visit(chance, store, practice=bool(options.rolls) or options.seed is not None)
    game = table.game_of(options.rules) if options.rules else None
    _check_names(visit, options)
    if _wants_full_screen(options):
        gc.set_threshold(100_000)  # Fewer garbage collections make Textual load faster.
        from tossup.tui.launch import arcade, launch  # Loads Textual.

        # The ladder, the challenge and --opponent FILE.py start at once, because the screen for
        # choosing rules has no options for them.
        at_once = options.command in table.lettered() or bool(game and not game.rules.allows_saving)
        return launch(arcade(visit, game, options.name, options.fast, at_once))
    is_named = bool(options.name or options.versus)
    if is_named or game:
        visit.begin(options.name)
    if game:
        plain.play_directly(visit, game, options.fast)
    else:
        plain.play_from_menu(visit, ask_name=not is_named, fast=options.fast)
    return 0


def _check_names(visit: Visit, options: Namespace) -> None:
    """Refuse a name with no visible character, or the same player twice.

    The options parser cannot do this, because both checks depend on the saved players.
    """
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
    # Standard error must be a terminal too, because Textual draws on it.
    on_terminal = all(map(is_real_terminal, (sys.stdin, sys.stdout, sys.stderr)))
    return on_terminal and os.environ.get("TERM") != "dumb" and not asked_for_plain
