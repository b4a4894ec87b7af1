"""Prepare for reading an answer on POSIX: hide the typing, or allow line editing."""

import errno
import locale
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from tossup.core.terminals import is_real_terminal
from tossup.display.signals import handling, holding_ctrl_c, is_main_thread
from tossup.display.streams import fail

if sys.platform != "win32":
    import termios

_WAKE_SECONDS = 0.2
_LOCAL_MODES, _SPECIAL_KEYS = 3, 6  # Indexes into the list that `tcgetattr` returns.


def unechoed() -> AbstractContextManager[None]:
    """Hide what is typed, also between one secret question and the next. It may be nested."""
    return _terminal_without("ECHO")


def can_edit_lines() -> bool:
    """Load the line editor, `readline`, if it works here, and return whether it was loaded.

    Windows does not need it, since its console edits lines by itself.
    """
    on_terminal = (
        sys.platform != "win32" and is_real_terminal(sys.stdin) and is_real_terminal(sys.stdout)
    )
    # In the C locale, the editor would show and erase "ë" byte by byte.
    if on_terminal and sys.stdout is sys.__stdout__ and locale.setlocale(locale.LC_CTYPE) != "C":
        # Python would ignore a KeyboardInterrupt raised in the last moments of an import.
        with holding_ctrl_c(), suppress(ImportError):
            import readline  # noqa: F401 (Importing it is what switches it on.)

            return True
    return False


@contextmanager
def editing() -> Iterator[None]:
    """Prepare for the line editor, which would miss a Ctrl-D pressed as it starts."""
    import readline

    if "libedit" in str(readline.__doc__):  # The editor on macOS, and in some other builds.
        # libedit recognises Ctrl-D only if it changes the terminal's mode itself.
        with _terminal_without(None), _ended_with_the_terminal():
            readline.parse_and_bind("edit on")
            yield
    else:
        with _terminal_without("ICANON"):
            yield


@contextmanager
def woken_often() -> Iterator[None]:
    """Interrupt a read with a timer signal, so that Python notices a Ctrl-C that is waiting.

    A signal that arrives just before a read begins would otherwise wait until the read has ended.
    """
    # Windows has no timer signal, and only the main thread can receive one.
    if sys.platform == "win32" or not is_main_thread():
        yield
        return
    with handling([signal.SIGALRM], lambda *_: None):
        try:
            signal.setitimer(signal.ITIMER_REAL, _WAKE_SECONDS, _WAKE_SECONDS)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


@contextmanager
def _ended_with_the_terminal() -> Iterator[None]:
    """Exit if the terminal closes, because libedit would then loop for ever and ignore signals.

    Exiting at once loses nothing, since every turn is saved as it is played.
    """
    answered = threading.Event()

    def watch() -> None:
        while not answered.wait(_WAKE_SECONDS):
            if not is_real_terminal(sys.stdin):
                os._exit(fail(OSError(errno.EIO, os.strerror(errno.EIO))))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        answered.set()


@contextmanager
def _terminal_without(mode: str | None) -> Iterator[None]:
    """Switch off a terminal mode, such as "ECHO", and restore the terminal afterwards."""
    # Windows echoes a key only when it is read, so it has nothing to switch off.
    if sys.platform == "win32" or not is_real_terminal(sys.stdin):
        yield
        return
    usual, changed = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    if mode:
        changed[_LOCAL_MODES] &= ~getattr(termios, mode)
    if mode == "ECHO":  # Disable Ctrl-Z too: on resuming, the shell would switch the echo on.
        changed[_SPECIAL_KEYS][termios.VSUSP] = os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE")
    try:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, changed)
        yield
    finally:
        with suppress(termios.error):  # The terminal may have closed.
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
