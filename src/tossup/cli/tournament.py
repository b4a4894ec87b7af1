"""The command `tossup tournament`."""

import secrets
from argparse import Namespace
from itertools import combinations

from tossup.cli.options import UsageError
from tossup.cli.output import print_csv, print_report
from tossup.core.errors import OutputError
from tossup.core.wording import how_to_repeat
from tossup.display.signals import INTERRUPTED
from tossup.display.streams import warn
from tossup.opponents.file_tournament import Entrant, FileTournament
from tossup.opponents.files import BotFile, find_bots
from tossup.opponents.ladder import LADDER
from tossup.reports.tournament import forfeit_lines, report, spreadsheet


def run(options: Namespace) -> int:
    """Play the tournament, print its results, and return the exit status."""
    files = _find_bots(options.paths)
    entrants: dict[str, Entrant] = dict(files)
    pairs, lone_bot = list(combinations(files, 2)), None
    if len(files) == 1:
        (lone_bot,) = files
        opponents = _own_bots(taken=lone_bot)
        pairs = [(lone_bot, name) for name in opponents]
        entrants |= opponents

    seed = secrets.randbits(32) if options.seed is None else options.seed
    played = FileTournament(
        entrants, pairs, options.rounds, options.repeats, seed, options.time_limit
    )
    status = 0
    try:
        played.play()
    except KeyboardInterrupt as interrupt:
        count = f"{len(played.finished):,} of {played.matches:,} matches were finished."
        warn(" ".join([*getattr(interrupt, "__notes__", ["Stopped."]), count]))
        status = INTERRUPTED
    _print_results(played, lone_bot, options)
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


def _own_bots(taken: str) -> dict[str, Entrant]:
    """Return the learner and the ladder's bots, under names other than `taken`."""
    from tossup.opponents.learner import Learner  # Loads NumPy.

    bots: dict[str, Entrant] = {"learner": Learner}
    for number, bot in enumerate(LADDER, 1):
        bots[f"rung {number}"] = lambda _seed, bot=bot: bot  # type: ignore[misc]
    return {f"{name} (built in)" if name == taken else name: bot for name, bot in bots.items()}


def _print_results(played: FileTournament, lone_bot: str | None, options: Namespace) -> None:
    seed_line = [how_to_repeat(played.seed)] if options.seed is None else []
    if options.csv:
        result = played.result()
        try:
            print_csv(spreadsheet(result), options.output, marked=True)
        except (OutputError, UsageError):  # The run may have been long, so keep its results.
            print_report(report(played, lone_bot, seed_line), as_json=False)
            raise
        for line in [*forfeit_lines(result), *seed_line]:  # The CSV has no room for these.
            warn(line)
    else:
        print_report(report(played, lone_bot, seed_line), options.json)
