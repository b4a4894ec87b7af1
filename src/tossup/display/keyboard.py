"""A POSIX terminal's modes while an answer is typed: hidden, or through a line editor."""

import errno
import locale
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from tossup.display import fail, is_real_terminal

if sys.platform != "win32":
    import termios

_WAKE_SECONDS = 0.2
_LOCAL_MODES, _SPECIAL_KEYS = 3, 6  # Places in the list that `termios` gives.


def unechoed() -> AbstractContextManager[None]:
    """Hide what is typed, also between one secret question and the next. It may be nested."""
    return _terminal_without("ECHO")


def can_edit_lines() -> bool:
    """Load the line editor behind `input`, where it works. Windows' console has its own."""
    on_terminal = (
        sys.platform != "win32" and is_real_terminal(sys.stdin) and is_real_terminal(sys.stdout)
    )
    # In the C locale, the editor would show and erase "ë" byte by byte.
    if on_terminal and sys.stdout is sys.__stdout__ and locale.setlocale(locale.LC_CTYPE) != "C":
        with suppress(ImportError):
            import readline  # noqa: F401 (Importing it is what switches it on.)

            return True
    return False


@contextmanager
def editing() -> Iterator[None]:
    """Get ready for the editor, which would miss a Ctrl-D or Ctrl-C that came as it started."""
    import readline

    if "libedit" in str(readline.__doc__):  # The editor on macOS, and in some other builds.
        # It learns which key ends the input only if it changes the terminal's mode itself.
        with _terminal_without(None), _woken_often(), _ended_with_the_terminal():
            readline.parse_and_bind("edit on")
            yield
    else:
        with _terminal_without("ICANON"), _woken_often():
            yield


@contextmanager
def _woken_often() -> Iterator[None]:
    usual = signal.signal(signal.SIGALRM, lambda *_: None)
    try:
        signal.setitimer(signal.ITIMER_REAL, _WAKE_SECONDS, _WAKE_SECONDS)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)


@contextmanager
def _ended_with_the_terminal() -> Iterator[None]:
    """On a terminal that has closed, libedit spins and heeds no signal. Every turn is saved."""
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
    """Switch a mode off, and afterwards put the terminal back as it was."""
    # Windows echoes a key only when it is read, so it has nothing to switch off.
    if sys.platform == "win32" or not is_real_terminal(sys.stdin):
        yield
        return
    usual, changed = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    if mode:
        changed[_LOCAL_MODES] &= ~getattr(termios, mode)
    if mode == "ECHO":  # After Ctrl-Z, the shell would hand the terminal back echoing.
        changed[_SPECIAL_KEYS][termios.VSUSP] = os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE")
    try:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, changed)
        yield
    finally:
        with suppress(termios.error):  # The terminal may have closed.
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
