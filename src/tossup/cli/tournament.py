"""The command `tossup tournament`."""

import secrets
from argparse import Namespace

from tossup.cli.output import print_csv, print_report
from tossup.cli.output_file import not_written
from tossup.core.errors import CommandError, GameError, UsageError
from tossup.core.wording import how_to_repeat, listed
from tossup.display.document import Report
from tossup.display.signals import (
    INTERRUPTED,
    stopping_as_on_ctrl_c,
    stopping_gently,
    waiting_notice,
)
from tossup.display.streams import fail, warn, warn_of
from tossup.opponents.files.finding import Lineup, find_entrants
from tossup.opponents.files.tournament import FileTournament
from tossup.reports.mark_sheet import MarkSheet
from tossup.reports.tournament import report


def run(options: Namespace) -> int:
    """Play the tournament, print its results, and return the exit status."""
    # Most commands catch a signal such as SIGTERM only on a terminal. A tournament always does,
    # so that its bots get their full time to save, and the finished matches are reported.
    with stopping_as_on_ctrl_c():
        return _enter_and_play(options)


def _enter_and_play(options: Namespace) -> int:
    lineup = find_entrants(options.paths)
    try:
        if options.only and lineup.entrants:
            lineup = lineup.only(options.only)
        return _play(lineup, options)
    except CommandError as error:  # Shown here, so that what was passed over still comes last.
        warn_of(error)
        return error.status
    finally:
        for path, reason in lineup.passed_over().items():
            warn(f"passed over {path}: {reason}")


def _play(lineup: Lineup, options: Namespace) -> int:
    files = lineup.bot_files()
    if not files:
        where = "among those chosen" if options.only else f"in {', '.join(options.paths)}"
        raise UsageError(f"there are no bots {where}")
    seed = secrets.randbits(32) if options.seed is None else options.seed
    played = FileTournament(
        files,
        options.rounds,
        options.repeats,
        seed,
        options.time_limit,
        options.ladder,
        warn,
        waiting_notice,
    )
    status = 0
    try:
        with stopping_gently(played.ending.ask, played.ending.kill_all):
            played.play()
    except KeyboardInterrupt as interrupt:
        notes = getattr(interrupt, "__notes__", ["Stopped."])
        warn(" ".join([*notes, f"{played.matches_finished} were finished."]))
        status = INTERRUPTED
    marks = MarkSheet(played, lineup)
    try:
        _print_results(marks, options)
    except CommandError as error:  # Shown here, so that the warnings still follow.
        warn_of(error)
        status = error.status
    for warning in marks.warnings.values():
        warn(warning)
    if printers := played.bots_with_hidden_prints():
        warn(f"{listed(printers, 'and')} printed something. --only NAME shows a bot's prints.")
    return status


def _print_results(marks: MarkSheet, options: Namespace) -> None:
    seed_line = [_how_to_repeat(marks.played)] if options.seed is None else []
    file_lines = [
        f"{each.name} played with {each.file_label}. {marks.notes[each.name]}".rstrip()
        for each in marks.lineup.entrants
        if each.file and (marks.notes[each.name] or options.only)
    ]
    if not options.csv:
        if not options.json and (error := _why_it_never_moved(marks)):
            raise GameError("\n".join([error, *file_lines]))
        print_report(report(marks, file_lines, seed_line), options.json)
    elif options.output is not None and not marks.played.is_complete:
        _show_instead_of_the_file(report(marks, file_lines, seed_line))
        warn(not_written(options.output))
    else:
        try:
            print_csv(marks.spreadsheet(), options.output, marked=True)
        except CommandError:
            _show_instead_of_the_file(report(marks, file_lines, seed_line))
            raise
        for line in [*marks.forfeit_lines.values(), *seed_line]:
            warn(line)


def _how_to_repeat(played: FileTournament) -> str:
    line = how_to_repeat(played.seed)
    if any(map(played.clashes.memory_of, played.files)):
        return f"{line} First restore the changed files."
    return line


def _show_instead_of_the_file(results: Report) -> None:
    """Show the standings of a run that may have been long, but whose --output was not written."""
    try:
        print_report(results, as_json=False)
    except OSError as error:  # A closed pipe must not turn the exit status into 0.
        fail(error)


def _why_it_never_moved(marks: MarkSheet) -> str:
    """Return the error of a lone bot that forfeited every match in round 1, or else ""."""
    played = marks.played
    in_round_1 = [each for each in marks.result.forfeits if each.round == 1]
    if played.lone_bot and len(in_round_1) == len(played.pairs) * played.repeats:
        return f"{played.lone_bot} cannot play: {in_round_1[0].cause}"
    return ""
