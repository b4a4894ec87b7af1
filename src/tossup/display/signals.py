"""End a command in good order on Ctrl-C or on a signal such as SIGTERM.

The first signal is a request to stop. It raises KeyboardInterrupt, so that `finally` blocks tidy
up. A further Ctrl-C interrupts the tidying up. A further SIGTERM or SIGQUIT ends Tossup at once.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

from tossup.core.errors import CommandError
from tossup.core.terminals import is_terminal
from tossup.display.streams import fail, forgiving_standard_error, warn_of

INTERRUPTED = 130

_NAMES = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
_STOPS = [each for each in signal.Signals if each.name in _NAMES]
# One request can arrive as two signals. For example, a terminal sends Ctrl-C both to Tossup and to
# `timeout`, which passes its own on. So a signal this soon after a request is ignored.
_SECONDS_OF_ONE_REQUEST = 0.5

_last_request: float | None = None  # When this command was last asked to stop, if it has been.


def is_main_thread() -> bool:
    """Return whether this thread is the one that receives signals, and may set their handlers."""
    return threading.current_thread() is threading.main_thread()


@contextmanager
def handling(numbers: Iterable[int], handler: Callable[[int, object], None]) -> Iterator[None]:
    """Give some signals a handler until the `with` block ends. Off the main thread, do nothing."""
    usual = {each: signal.getsignal(each) for each in numbers} if is_main_thread() else {}
    try:
        for each in usual:
            signal.signal(each, handler)
        yield
    finally:
        for each, usual_handler in usual.items():
            signal.signal(each, usual_handler)


def count_a_request_to_stop() -> None:
    """Note that the command is stopping, so that the next Ctrl-C counts as a further one."""
    global _last_request
    _last_request = time.monotonic()


def waiting_notice(name: str) -> str:
    """Return what to say while a bot is slow to end, with the key that would now kill it."""
    # Leaving with q or Esc is not a Ctrl-C, and two quick presses count as one.
    keys = "Ctrl-C twice, 1 s apart," if _last_request is None else "Ctrl-C"
    return f"waiting for {name}. {keys} kills it and may lose data."


def _stop(number: int, _frame: object) -> None:
    """Handle a signal by the rule at the top of this file."""
    if _last_request is not None:
        is_the_same_request = time.monotonic() - _last_request < _SECONDS_OF_ONE_REQUEST
        # SIGHUP says only that the window has closed, which is no reason to cut anything short.
        if is_the_same_request or signal.Signals(number).name == "SIGHUP":
            return
        if number != signal.SIGINT:
            os._exit(INTERRUPTED)  # A normal exit could wait for ever to write to a full pipe.
    count_a_request_to_stop()
    raise KeyboardInterrupt


def stopping_as_on_ctrl_c(numbers: Iterable[int] = _STOPS) -> AbstractContextManager[None]:
    """Treat signals such as SIGTERM like Ctrl-C, so that `finally` blocks still tidy up."""
    # Only Python's own handlers are replaced. So SIGHUP stays ignored under nohup.
    pythons_own = signal.SIG_DFL, signal.default_int_handler
    return handling([each for each in numbers if signal.getsignal(each) in pythons_own], _stop)


@contextmanager
def stopping_gently(ask: Callable[[], None], hurry: Callable[[], None]) -> Iterator[None]:
    """Make the first Ctrl-C wait for the `with` block, and only a further one interrupt it.

    The first calls `ask`, which should get the block to end soon. A further one calls `hurry`.
    """
    has_asked = False

    def stop_gently(number: int, frame: object) -> None:
        nonlocal has_asked
        is_the_first = _last_request is None
        try:
            _stop(number, frame)
        except KeyboardInterrupt:
            if not is_the_first:
                hurry()
                raise
            has_asked = True
            ask()

    with handling([each for each in _STOPS if signal.getsignal(each) is _stop], stop_gently):
        yield
    if has_asked:
        raise KeyboardInterrupt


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

    try:
        with handling([each for each in _STOPS if callable(signal.getsignal(each))], hold):
            yield held
    finally:
        if held:
            signal.raise_signal(held[0])


def run(program: Callable[[], int | None]) -> int:
    """Return a program's exit status. Ctrl-C, a CommandError or a closed pipe ends it tidily."""
    global _last_request
    _last_request = None  # A notebook runs many commands in one process.
    # A terminal's settings must be restored, whatever signal ends the program.
    on_terminal = any(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr)))
    with forgiving_standard_error():
        try:
            with stopping_as_on_ctrl_c(_STOPS if on_terminal else [signal.SIGINT]):
                return program() or 0
        except KeyboardInterrupt as interrupt:
            warn_of(interrupt)
            return INTERRUPTED
        except CommandError as error:
            warn_of(error)
            return error.status
        except OSError as error:
            return fail(error)
