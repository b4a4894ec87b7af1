"""End a command in good order on Ctrl-C or on a signal such as SIGTERM."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from tossup.core.errors import CommandError
from tossup.core.terminals import is_terminal
from tossup.display.streams import fail, forgiving_standard_error, warn_of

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
def stopping_as_on_ctrl_c() -> Iterator[None]:
    """Treat signals such as SIGTERM like Ctrl-C, so that `finally` blocks still tidy up.

    Only a real Ctrl-C can interrupt that tidying up. A window that closes sends SIGHUP twice, and
    `timeout` sends SIGTERM twice, though nobody has asked to hurry.
    """
    is_stopping = False

    def interrupt(number: int, _frame: object) -> None:
        nonlocal is_stopping
        if number == signal.SIGINT or not is_stopping:
            is_stopping = True
            raise KeyboardInterrupt

    # Only Python's own handlers are replaced. So SIGHUP stays ignored under nohup.
    usual = {
        each: handler
        for each in (signal.SIGINT, *_KILLS)
        if (handler := signal.getsignal(each)) in (signal.SIG_DFL, signal.default_int_handler)
    }
    try:
        for each in usual:
            signal.signal(each, interrupt)
        yield
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)


def run(program: Callable[[], int | None]) -> int:
    """Return a program's exit status. Ctrl-C, a CommandError or a closed pipe ends it tidily."""
    # A terminal's settings must be restored, whatever signal ends the program.
    on_terminal = any(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr)))
    with forgiving_standard_error():
        try:
            with stopping_as_on_ctrl_c() if on_terminal else nullcontext():
                return program() or 0
        except KeyboardInterrupt as interrupt:
            warn_of(interrupt)
            return INTERRUPTED
        except CommandError as error:
            warn_of(error)
            return error.status
        except OSError as error:
            return fail(error)
