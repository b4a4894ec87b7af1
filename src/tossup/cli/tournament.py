"""The command `tossup tournament`."""

import secrets
from argparse import Namespace

from tossup.cli.options import UsageError
from tossup.cli.output import print_csv, print_report
from tossup.core.errors import GameError, OutputError
from tossup.core.wording import how_to_repeat
from tossup.display.signals import INTERRUPTED
from tossup.display.streams import warn
from tossup.opponents.files.finding import BotFile, find_bots
from tossup.opponents.files.mistakes import warning_for
from tossup.opponents.files.tournament import FileTournament
from tossup.reports.tournament import forfeit_lines, report, spreadsheet


def run(options: Namespace) -> int:
    """Play the tournament, print its results, and return the exit status."""
    files = _find_bots(options.paths)
    seed = secrets.randbits(32) if options.seed is None else options.seed
    played = FileTournament(files, options.rounds, options.repeats, seed, options.time_limit)
    status = 0
    try:
        played.play()
    except KeyboardInterrupt as interrupt:
        notes = getattr(interrupt, "__notes__", ["Stopped."])
        warn(" ".join([*notes, f"{played.matches_finished} were finished."]))
        status = INTERRUPTED
    if played.lone_bot and played.is_complete and not (options.json or options.csv):
        _fail_if_it_never_moved(played)
    _print_results(played, options)
    for warning in filter(None, map(warning_for, files.values())):
        warn(warning)
    return status


def _find_bots(paths: list[str]) -> dict[str, BotFile]:
    try:
        files, passed_over = find_bots(paths)
    except ValueError as error:
        raise UsageError(str(error)) from None
    if passed_over:
        warn(f"passed over: {', '.join(passed_over)}")
    if not files:
        raise UsageError(f"there are no bots in {', '.join(paths)}")
    return files


def _fail_if_it_never_moved(played: FileTournament) -> None:
    """Raise the error of a lone bot that forfeited every match in round 1, in place of a table."""
    in_round_1 = [each for each in played.result().forfeits if each.round == 1]
    if len(in_round_1) == len(played.pairs) * played.repeats:
        raise GameError(f"{played.lone_bot} cannot play: {in_round_1[0].cause}")


def _print_results(played: FileTournament, options: Namespace) -> None:
    seed_line = [how_to_repeat(played.seed)] if options.seed is None else []
    if not options.csv:
        print_report(report(played, seed_line), options.json)
        return
    result = played.result()
    try:
        print_csv(spreadsheet(result), options.output, marked=True)
    except (OutputError, UsageError):  # The run may have been long, so keep its results.
        print_report(report(played, seed_line), as_json=False)
        raise
    for line in [*forfeit_lines(result), *seed_line]:  # The CSV has no room for these.
        warn(line)
