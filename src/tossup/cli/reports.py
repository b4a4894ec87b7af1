"""The report commands. Each builds its report, and prints it as text, JSON or CSV."""

import secrets
import sys
import time
from argparse import Namespace
from contextlib import closing, nullcontext, redirect_stdout, suppress

from tossup.cli.output import print_csv, print_json, print_report
from tossup.cli.output_file import check_output
from tossup.core import answers
from tossup.core.errors import UsageError
from tossup.core.terminals import is_terminal
from tossup.core.wording import counted, how_to_repeat, listed
from tossup.display.asking import ask
from tossup.display.document import Report
from tossup.display.layout import show
from tossup.display.signals import INTERRUPTED, holding_ctrl_c
from tossup.display.streams import COMMAND, say, warn
from tossup.games import table
from tossup.reports import history, leaderboard, odds, stats
from tossup.reports.spreadsheet import csv_lines
from tossup.store import players, sittings
from tossup.store.store import Store

_NOTABLE_TAIL = 1e-6
_LONG_RUN_SECONDS = 0.3
_SHARED_GAMES_STAY = "Games of two stay with the other player, without this name."


def run(options: Namespace) -> int:
    if options.output is not None:
        check_output(options.output)
    store = Store(table.rules_for, warn)
    match options.command:
        case "odds":
            _odds(options)
        case "simulate":
            return _simulate(options)
        case "tournament":
            from tossup.cli import tournament  # Loads the bots, which no other report needs.

            return tournament.run(options)
        case "scores":
            print_report(leaderboard.report(store, options.leaderboard), options.json)
        case "stats":
            if options.json:
                _warn_if_unknown(store, options.name)
            print_report(stats.report(store, options.name), options.json)
        case "history":
            _history(store, options)
        case "replay":
            _replay(store, options)
        case "export":
            _warn_if_unknown(store, options.name)
            print_csv(history.export(store, options.name), options.output, marked=True)
        case "forget":
            _forget(store, options)
    return 1 if store.has_left_out else 0


def _odds(options: Namespace) -> None:
    turns = options.turns
    if not options.rules:
        if turns or options.csv:
            flag = "--turns" if turns else _csv_flag(options)
            raise UsageError(f"{flag} needs a game's name: {listed(table.numbered())}")
        print_report(odds.comparison(), options.json)
        return
    rules, heading = options.rules, []
    if rules.finish_line:  # The challenge. Random play has the same odds against any opponent.
        if turns:
            raise UsageError(f"{rules.command} has a fixed length, so it cannot go with --turns")
        heading = [f"{rules.label}, if you play at random:"]
        rules, turns = rules.standard, rules.finish_line
    theory = table.theory_of(rules)
    if options.csv:
        if turns:
            raise UsageError(
                f"{_csv_flag(options)} lists the scores of one turn, not the totals of several"
            )
        chances, tail = theory.distribution()
        print_csv(csv_lines([("score", "probability"), *chances.items()]), options.output)
        if tail > _NOTABLE_TAIL:
            warn(f"the list stops at {min(chances)}; lower scores have a chance of {tail:.6g}")
    elif options.json:
        print_json(odds.data(theory, turns))
    else:
        show([*heading, *odds.after(theory, turns)] if turns else odds.of_one_turn(theory))


def _simulate(options: Namespace) -> int:
    from rich.console import Console
    from rich.progress import Progress

    from tossup.analysis.simulation import Sums, running_sums  # Loads NumPy.
    from tossup.reports import simulation

    theory = table.theory_of(options.rules)
    seed = secrets.randbits(32) if options.seed is None else options.seed
    if options.csv:
        if options.seed is None and is_terminal(sys.stderr):
            warn(how_to_repeat(seed))
        print_csv(simulation.csv_text(theory.arrays(), options.turns, seed), options.output)
        return 0

    progress = Progress(console=Console(stderr=True), transient=True)
    task = progress.add_task("Rolling", total=options.turns)
    sums, started = Sums(), time.monotonic()
    batches = running_sums(theory.arrays(), options.turns, seed)
    # Ctrl-C waits until a batch ends. Otherwise it could interrupt the progress bar while that
    # holds a lock, and the program would hang.
    with suppress(KeyboardInterrupt), holding_ctrl_c() as held, closing(batches):
        try:
            for sums in batches:
                if held:
                    break
                progress.update(task, completed=sums.turns)
                if is_terminal(sys.stderr) and time.monotonic() - started > _LONG_RUN_SECONDS:
                    progress.start()
        finally:
            if progress.live.is_started:
                progress.stop()

    interrupted = sums.turns < options.turns
    if interrupted:
        warn(f"stopped after {sums.turns:,} of {options.turns:,} turns")
    if sums.turns:
        print_report(simulation.report(theory, sums, seed), options.json)
    return INTERRUPTED if interrupted else 0


def _history(store: Store, options: Namespace) -> None:
    if not (options.json or options.csv):
        show(history.document(store, options.name, options.limit))
        return
    _warn_if_unknown(store, options.name)
    found = sittings.history(store, options.name, options.limit)
    if options.json:
        print_json([history.data(sitting) for sitting in found])
    else:
        print_csv(history.spreadsheet(found), options.output, marked=True)


def _replay(store: Store, options: Namespace) -> None:
    sitting = sittings.find(store, options.id)
    if sitting is None:
        if store.has_left_out:
            return
        raise UsageError(f"there is no sitting {options.id}; {COMMAND} history lists them")
    turns = sittings.replay(store, sitting)
    if options.csv:
        is_ascii = "".join(sitting.names).isascii()
        print_csv(history.replay_csv(sitting, turns), options.output, marked=not is_ascii)
    else:
        for piece in (history.replay_json if options.json else history.replay_text)(sitting, turns):
            say(piece)


def _forget(store: Store, options: Namespace) -> None:
    database = store.database
    count = database.read(players.count_sittings, options.name)
    if count is None:
        raise UsageError(_no_such_player(options.name))
    player = database.read(players.spelling, options.name)
    what = f"{player} and their {counted(count, 'sitting')}"
    kept = [_SHARED_GAMES_STAY] if database.read(players.has_shared_games, options.name) else []
    agreed = options.yes
    if not agreed:
        with suppress(EOFError), redirect_stdout(sys.stderr) if options.json else nullcontext():
            agreed = ask(" ".join([*kept, f"Delete {what} for good (Y/N)?"]), answers.yes_or_no)
    if agreed:
        database.write(players.forget, options.name)
    data = {"player": player, "sittings": count, "deleted": agreed}
    said = [f"Deleted {what}.", *kept] if agreed else ["Nothing was deleted."]
    print_report(Report([*said], data), options.json)


def _csv_flag(options: Namespace) -> str:
    return "--csv" if options.output is None else "--output"


def _warn_if_unknown(store: Store, name: str | None) -> None:
    """Warn of a name that nobody has, since empty CSV or JSON does not say why it is empty."""
    if name and store.id_of(name) is None:
        warn(_no_such_player(name))


def _no_such_player(name: str) -> str:
    return f"there is no player {name}; {COMMAND} history shows who has played"
