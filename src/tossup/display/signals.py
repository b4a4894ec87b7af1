"""End a command in good order on Ctrl-C or on a signal such as SIGTERM."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tossup.core.errors import CommandError
from tossup.core.terminals import is_terminal
from tossup.display.streams import fail, warn

INTERRUPTED = 130

_KILLS = [sig for sig in signal.Signals if sig.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]


@contextmanager
def holding_ctrl_c(hurry: Callable[[], object] = lambda: None) -> Iterator[list[int]]:
    """Delay Ctrl-C and signals such as SIGTERM until the `with` block ends.

    `hurry` is called as each signal arrives, so that the block can stop waiting for something. The
    `with` statement gets a list of the signals that have arrived so far.
    """
    held: list[int] = []

    def hold(number: int, _frame: object) -> None:
        held.append(number)
        hurry()

    handled = [each for each in (signal.SIGINT, *_KILLS) if callable(signal.getsignal(each))]
    usual = {each: signal.signal(each, hold) for each in handled}
    try:
        yield held
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
        if held:
            signal.raise_signal(held[0])


@contextmanager
def _stopping_as_on_ctrl_c() -> Iterator[None]:
    """Treat signals such as SIGTERM like Ctrl-C, so that the terminal's settings are restored."""
    if not any(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr))):
        yield
        return

    def interrupt(*_: object) -> None:
        handler = signal.getsignal(signal.SIGINT)  # Not callable where Ctrl-C is ignored.
        (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, None)

    # A signal that is ignored, as SIGHUP is under nohup, stays so.
    fatal = [each for each in _KILLS if signal.getsignal(each) == signal.SIG_DFL]
    try:
        for each in fatal:
            signal.signal(each, interrupt)
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def run(program: Callable[[], int | None]) -> int:
    """Return a program's exit status. Ctrl-C, a CommandError or a closed pipe ends it tidily."""
    try:
        with _stopping_as_on_ctrl_c():
            return program() or 0
    except KeyboardInterrupt as interrupt:
        for note in getattr(interrupt, "__notes__", []):  # Such as which bot was running.
            warn(note)
        return INTERRUPTED
    except CommandError as error:
        warn(str(error))
        return error.status
    except OSError as error:
        return fail(error)
