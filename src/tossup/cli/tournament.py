"""The command `tossup tournament`."""

import secrets
from argparse import Namespace

from tossup.cli.output import print_csv, print_report
from tossup.core.errors import CommandError, GameError, UsageError
from tossup.core.wording import how_to_repeat
from tossup.display import signals
from tossup.display.streams import warn
from tossup.opponents.files.finding import BotFile, find_bots, name_meant
from tossup.opponents.files.mistakes import warning_for
from tossup.opponents.files.tournament import FileTournament
from tossup.reports.tournament import forfeit_lines, report, spreadsheet


def run(options: Namespace) -> int:
    """Play the tournament, print its results, and return the exit status."""
    files, passed_over = find_bots(options.paths)
    # An error's message is printed here, so that what was passed over comes last in every case.
    status = signals.run(lambda: _play(_entrants(files, options), passed_over, options))
    for path, reason in passed_over.items():
        warn(f"passed over {path}: {reason}")
    return status


def _entrants(files: dict[str, BotFile], options: Namespace) -> dict[str, BotFile]:
    if not files:
        raise UsageError(f"there are no bots in {', '.join(options.paths)}")
    wanted = {name_meant(typed, files) for typed in options.only} if options.only else set(files)
    return {name: file for name, file in files.items() if name in wanted}


def _play(files: dict[str, BotFile], passed_over: dict[str, str], options: Namespace) -> int:
    seed = secrets.randbits(32) if options.seed is None else options.seed
    played = FileTournament(files, options.rounds, options.repeats, seed, options.time_limit)
    status = 0
    try:
        played.play()
    except KeyboardInterrupt as interrupt:
        notes = getattr(interrupt, "__notes__", ["Stopped."])
        warn(" ".join([*notes, f"{played.matches_finished} were finished."]))
        status = signals.INTERRUPTED
    if played.lone_bot and played.is_complete and not (options.json or options.csv):
        _fail_if_it_never_moved(played)
    _print_results(played, passed_over, options)
    for warning in filter(None, map(warning_for, files.values())):
        warn(warning)
    return status


def _fail_if_it_never_moved(played: FileTournament) -> None:
    """Raise the error of a lone bot that forfeited every match in round 1, in place of a table."""
    in_round_1 = [each for each in played.result().forfeits if each.round == 1]
    if len(in_round_1) == len(played.pairs) * played.repeats:
        raise GameError(f"{played.lone_bot} cannot play: {in_round_1[0].cause}")


def _print_results(played: FileTournament, passed_over: dict[str, str], options: Namespace) -> None:
    seed_line = [how_to_repeat(played.seed)] if options.seed is None else []
    if not options.csv:
        print_report(report(played, passed_over, seed_line), options.json)
        return
    result = played.result()
    try:
        print_csv(spreadsheet(result), options.output, marked=True)
    except CommandError:  # The run may have been long, so keep its results.
        print_report(report(played, passed_over, seed_line), as_json=False)
        raise
    for line in [*forfeit_lines(result), *seed_line]:  # The CSV has no room for these.
        warn(line)
