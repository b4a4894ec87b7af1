"""The command `tossup tournament`."""

from argparse import Namespace
from itertools import combinations

from tossup.cli.options import UsageError
from tossup.cli.output import print_report
from tossup.display.signals import INTERRUPTED
from tossup.display.streams import warn
from tossup.opponents import LADDER, Bot
from tossup.opponents.contest import meetings
from tossup.opponents.files import away_from_the_player, find_bots
from tossup.opponents.results import add_up
from tossup.reports.tournament import report


def run(options: Namespace) -> int:
    """Play the tournament, print its results, and return the exit status."""
    try:
        bots: dict[str, Bot] = dict(find_bots(options.paths))
    except ValueError as error:
        raise UsageError(str(error)) from None
    if not bots:
        raise UsageError(f"there are no bots: no .py file is in {', '.join(options.paths)}")
    pairs, lone_bot = list(combinations(bots, 2)), None
    if len(bots) == 1:
        (lone_bot,) = bots
        opponents = _own_bots(taken=lone_bot)
        pairs = [(lone_bot, name) for name in opponents]
        bots |= opponents

    finished, status = [], 0
    try:
        with away_from_the_player():
            for meeting in meetings(bots, pairs, options.rounds, options.repeats):
                finished.append(meeting)
    except KeyboardInterrupt as interrupt:
        count = f"{len(finished):,} of {len(pairs) * options.repeats:,} matches were finished."
        warn(" ".join([*getattr(interrupt, "__notes__", ["Stopped."]), count]))
        status = INTERRUPTED
    print_report(report(add_up(bots, finished), lone_bot), options.json)
    return status


def _own_bots(taken: str) -> dict[str, Bot]:
    """Return the learner and the ladder's bots, under names other than `taken`."""
    from tossup.opponents.learner import Learner  # Loads NumPy.

    bots: dict[str, Bot] = {"learner": Learner}
    bots |= {f"rung {number}": bot for number, bot in enumerate(LADDER, 1)}
    return {f"{name} (built in)" if name == taken else name: bot for name, bot in bots.items()}
