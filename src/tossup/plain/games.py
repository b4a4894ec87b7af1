"""Each game's questions and lines, from entering it to leaving it."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from tossup import answers
from tossup.console import reveal, say
from tossup.games import Rules
from tossup.games.duel import DuelRules
from tossup.games.rps import Match, RpsRules
from tossup.games.streaks import StreakRules
from tossup.plain.asking import ask
from tossup.sitting import DuelSitting, RpsSitting, StreakSitting
from tossup.visit import Visit
from tossup.wording import common, duel, rps, streaks, turns
from tossup.wording.numbers import odds_line


def play(visit: Visit, rules: Rules, fast: bool, from_menu: bool) -> None:
    """Hold one sitting."""
    if isinstance(rules, StreakRules):
        _play_streak(visit, rules, fast)
    elif isinstance(rules, DuelRules):
        _play_duel(visit, rules, fast, offer_another=from_menu)
    else:
        _play_rps(visit, rules)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back, so that a turn is both saved and counted, or neither."""
    held = []
    usual = signal.signal(signal.SIGINT, lambda number, _frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if held:
        signal.raise_signal(signal.SIGINT)


def _play_streak(visit: Visit, rules: StreakRules, fast: bool) -> None:
    say(*streaks.rules_text(rules), odds_line(rules))
    if not ask(common.ASK_TO_CONTINUE, answers.yes_or_no):
        return
    sitting = StreakSitting(visit, rules)
    while True:
        with _uninterrupted():
            telling = turns.tell(rules.game, sitting.play())
        say(common.ROLLING)
        reveal(telling.steps, fast)
        say(*telling.result)
        if not ask(common.ASK_TO_PLAY_AGAIN, answers.yes_or_no):
            return


def _play_duel(visit: Visit, rules: DuelRules, fast: bool, offer_another: bool) -> None:
    say(*duel.rules_text(rules))
    sitting = DuelSitting(visit, rules)
    while True:
        with _uninterrupted():
            telling = turns.tell(rules.game, sitting.play())
        try:
            reveal(telling.steps, fast)
        finally:
            say(*telling.result)
        if not (offer_another and ask(common.ASK_TO_PLAY_AGAIN, answers.yes_or_no)):
            return


def _play_rps(visit: Visit, rules: RpsRules) -> None:
    sitting = RpsSitting(visit, rules)
    try:
        while True:
            say(*rps.welcome(rules.moves))
            if rules.best_of:
                say(rps.match_rules(Match(rules.best_of)))
            match = _play_round(sitting)
            while match and not match.score:
                match = _play_round(sitting)
            if not ask(rps.ASK_TO_CONTINUE, answers.yes_or_no):
                return
    finally:
        say(*sitting.closing_lines())


def _play_round(sitting: RpsSitting) -> Match | None:
    moves = sitting.rules.moves
    sitting.prepare()
    move = ask(rps.ask_move(moves), lambda text: answers.move(text, moves))
    with _uninterrupted():
        played = sitting.play(move)
    telling = turns.tell(sitting.rules.game, played)
    say(*telling.steps, *telling.result)
    return played.match
